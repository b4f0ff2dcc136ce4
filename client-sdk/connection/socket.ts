import { ErrorCode, Room } from "@colyseus/sdk";
import type { Refusal } from "../../shared/core/refusal.js";
import type { Link } from "../../shared/protocol/links.js";
import { textMessage } from "../../shared/protocol/wire.js";
import { ManalogError } from "../error.js";
import { reserve } from "./reserve.js";
import type { Transport, Wire, WireEvents } from "./transport.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function dropped(reason?: string): ManalogError {
  return new ManalogError("unreachable", reason || "The connection to the server was lost.", true);
}

/** The room turns a client away with a refusal as JSON; other errors are Colyseus's own, and pass. */
function turnedAway(code: number, message = ""): ManalogError {
  if (code !== ErrorCode.AUTH_FAILED) return dropped();
  const refusal: Refusal = JSON.parse(message);
  return new ManalogError(refusal.code, refusal.message, refusal.code === "unavailable");
}

function openRoom(url: string, events: WireEvents): Room<unknown, null> {
  const room = new Room<unknown, null>("table");
  // Having a state already tells Colyseus that no description of it need be sent.
  room.serializer = { setState: events.state, patch: events.patch, getState: () => null, teardown: () => {} };
  room.onMessage<Uint8Array>(textMessage, (text) => events.text(decoder.decode(text)));
  room.onError((code, message) => events.closed(turnedAway(code, message)));
  room.connect(url, {});
  // In place of Colyseus's own reconnection, which gives up, and does not survive a restart.
  room.connection.events.onclose = ({ reason }: { reason?: string }) => events.closed(dropped(reason));
  return room;
}

function connect(link: Link, visitor: string, events: WireEvents): Wire {
  const attempt = new AbortController();
  let room: Room<unknown, null> | undefined;
  reserve(link, visitor, attempt.signal)
    .then(({ path }) => {
      if (!attempt.signal.aborted) room = openRoom(link.origin.replace(/^http/, "ws") + path, events);
    })
    .catch((error) => events.closed(error instanceof ManalogError ? error : dropped()));
  return {
    send: (text) => room?.sendBytes(textMessage, encoder.encode(text)),
    close() {
      attempt.abort();
      room?.connection.close();
    },
  };
}

function onWake(run: () => void): () => void {
  if (typeof document === "undefined") return () => {};
  const listening = new AbortController();
  document.addEventListener("visibilitychange", run, listening);
  window.addEventListener("online", run, listening);
  return () => listening.abort();
}

/** The real thing: a seat reserved over HTTP, then a Colyseus room on a WebSocket. */
export function socketTransport(link: Link): Transport {
  return {
    connect: (visitor, events) => connect(link, visitor, events),
    after(ms, run) {
      const timer = setTimeout(run, ms);
      return () => clearTimeout(timer);
    },
    random: Math.random,
    onWake,
  };
}
