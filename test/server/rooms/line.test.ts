import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { Line } from "../../../server/rooms/colyseus/line.js";

/** A real socket, whose server end is watched by a `Line` on a clock that the test moves. */
async function connected(autoPong: boolean) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const device = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, { autoPong });
  const [[socket, request]] = await Promise.all([once(server, "connection"), once(device, "open")]);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => {
    vi.useRealTimers();
    device.terminate();
    server.close();
  });
  new Line({} as never, { socket, stream: request.socket });
  return { device, socket: socket as WebSocket };
}

test("a quiet device that answers pings keeps its connection", async () => {
  const { socket } = await connected(true);
  for (let pings = 0; pings < 5; pings++) {
    vi.advanceTimersByTime(20_000);
    await once(socket, "pong");
  }
  expect(socket.readyState).toBe(WebSocket.OPEN);
});

test("one that answers none is cut off within 40 seconds, and its timer stops", async () => {
  const { socket } = await connected(false);
  vi.advanceTimersByTime(30_000);
  expect(socket.readyState).toBe(WebSocket.OPEN);
  vi.advanceTimersByTime(10_000);
  await once(socket, "close");
  vi.advanceTimersByTime(10_000);
  expect(vi.getTimerCount()).toBe(0);
});
