import { type Client, ClientState, CloseCode, ErrorCode, Protocol, Room, ServerError } from "@colyseus/core";
import { isRefusal } from "../../shared/core/refusal.js";
import { textMessage, textOffset } from "../../shared/protocol/wire.js";
import type { Device, Pass } from "./device.js";
import type { LiveTable } from "./live-table.js";
import { notARequest, receive } from "./requests.js";
import { SocketPeer } from "./socket-peer.js";

/** Spectators who join a room this full are written to after the players have been answered. */
const crowdFrom = 16;

type Guest = Client<{ userData: Device; auth: Pass }>;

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
      id: "audience",
      reset: () => {},
      applyPatches: () => false,
      getFullState: (client) => {
        const device = (client as Guest).userData;
        return device && !device.gone ? liveTable.wholeFor(device) : Uint8Array.of(Protocol.LEAVE_ROOM);
      },
    });
    // Colyseus would unpack any message before a limit of ours had seen it. It has no setting for this, and keeps the
    // method private.
    const room = this as unknown as { _onMessage(client: Guest, frame: Buffer): void };
    const toRoom = room._onMessage.bind(this);
    room._onMessage = (client, frame) => {
      const code = frame[0];
      if (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM) toRoom(client, frame);
      else if (code !== Protocol.ROOM_DATA_BYTES || frame[1] !== textMessage)
        client.leave(CloseCode.CONSENTED, notARequest);
      else if (client.userData && client.state === ClientState.JOINED)
        receive(liveTable, client.userData, frame.toString("utf8", textOffset));
    };
  }

  /** The link was checked when the seat was reserved; this checks it against this table, as it is now. */
  override async onJoin(client: Guest, _options: unknown, pass: Pass): Promise<void> {
    const peer = new SocketPeer(client);
    const device = await this.#liveTable.enter(peer, pass);
    if (isRefusal(device)) throw new ServerError(ErrorCode.AUTH_FAILED, JSON.stringify(device));
    client.userData = device;
    peer.inCrowd = device.seat.role === "spectator" && this.clients.length > crowdFrom;
  }

  override onLeave({ userData }: Guest): void {
    if (userData) this.#liveTable.leave(userData);
  }

  override onBeforeShutdown(): void {
    void this.#liveTable.writer.drain();
  }

  /** Colyseus disposes of a room when its last client leaves, so an idle table takes no memory. */
  override onDispose(): Promise<void> {
    return this.#liveTable.writer.drain();
  }
}
