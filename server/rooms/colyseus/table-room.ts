import { type Client, ErrorCode, Protocol, Room, ServerError } from "@colyseus/core";
import { isRefusal } from "../../../shared/core/refusal.js";
import { textMessage } from "../../../shared/protocol/wire.js";
import type { Device, Pass } from "../device.js";
import type { LiveTable } from "../live-table.js";
import { notARequest, receive } from "../requests.js";
import { answerAsked, answerStock, stockRequestKinds } from "../stock-requests.js";
import { handshake } from "../typed/typed-mirror.js";
import { Line } from "./line.js";
import { SdkPeer, StockPeer, stockMessage } from "./peers.js";
import { socketsOf } from "./transport.js";

/** Spectators who join a room this full are written to after the players have been answered. */
const crowdFrom = 16;

interface Seated {
  readonly device: Device;
  readonly line: Line;
}

type Guest = Client<{ userData: Seated; auth: Pass }>;

/** A live table, on Colyseus: seat reservations, sockets and the room's lifetime. */
export class TableRoom extends Room<{ client: Guest }> {
  /** Patches go out at once, not on this timer. Turning it off would start a 60 Hz clock instead. */
  override patchRate = 2 ** 30;
  #liveTable!: LiveTable;

  override onCreate({ liveTable }: { liveTable: LiveTable }): void {
    this.#liveTable = liveTable;
    // Each audience has a state of its own; the room's only has to exist for Colyseus to ask for one.
    this.state = {};
    this.setSerializer({
      // Our SDK brings a serializer of its own, and asks for no handshake.
      id: "schema",
      handshake,
      reset: () => {},
      applyPatches: () => false,
      getFullState: (client) => this.#firstState(client as Guest),
    });
    this.onMessageBytes(textMessage, (client: Guest, text: Buffer) => {
      const seated = this.#heard(client, false);
      if (seated?.line.joined) receive(liveTable, seated.device, text.toString());
    });
    for (const kind of stockRequestKinds) {
      this.onMessage(kind, async (client: Guest, body: unknown) => {
        const seated = this.#heard(client, true);
        if (!seated) return undefined;
        const answer = await answerStock(liveTable, seated.device, kind, body);
        // Colyseus sends the answer straight away, and it must not overtake a patch that waits its turn.
        if (seated.line.inCrowd) seated.line.flush();
        return answer;
      });
    }
    this.onMessage("ask", async (client: Guest, asked: unknown) => {
      const seated = this.#heard(client, true);
      if (seated)
        seated.line.sendOnceJoined(stockMessage("answer", await answerAsked(liveTable, seated.device, asked)));
    });
    this.onMessage("*", ({ userData }: Guest) => userData && liveTable.dismiss(userData.device, notARequest));
  }

  /** The link was checked when the seat was reserved; this checks it against this table, as it is now. */
  override async onJoin(client: Guest, _options: unknown, pass: Pass): Promise<void> {
    const line = new Line(client, socketsOf(client));
    const peer = pass.stock ? new StockPeer(line) : new SdkPeer(line);
    const device = await this.#liveTable.enter(peer, pass);
    if (isRefusal(device))
      throw new ServerError(ErrorCode.AUTH_FAILED, pass.stock ? device.message : JSON.stringify(device));
    client.userData = { device, line };
    line.inCrowd = device.seat.role === "spectator" && this.clients.length > crowdFrom;
    if (peer instanceof StockPeer) peer.welcome(device, () => this.#liveTable.wholeFor(device));
  }

  override onLeave({ userData }: Guest): void {
    if (userData) this.#liveTable.leave(userData.device);
  }

  override onBeforeShutdown(): void {
    void this.#liveTable.writer.drain();
  }

  /** Colyseus disposes of a room when its last client leaves, so an idle table takes no memory. */
  override onDispose(): Promise<void> {
    return this.#liveTable.writer.drain();
  }

  /** What a client gets on acknowledging its join. A stock one has the state, and only hears that it has changed. */
  #firstState({ userData }: Guest): Uint8Array {
    if (!userData || userData.device.gone) return Uint8Array.of(Protocol.LEAVE_ROOM);
    const { device } = userData;
    return device.peer.typed ? Uint8Array.of(Protocol.ROOM_STATE_PATCH) : this.#liveTable.wholeFor(device);
  }

  /** Gives the sender of a message, unless it is of the other kind of client's, which ends the connection. */
  #heard({ userData }: Guest, stock: boolean): Seated | undefined {
    if (!userData) return undefined;
    userData.line.heard();
    if (stock === Boolean(userData.device.peer.typed)) return userData;
    this.#liveTable.dismiss(userData.device, notARequest);
    return undefined;
  }
}
