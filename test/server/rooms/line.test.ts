import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocketClient } from "@colyseus/ws-transport";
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
  const line = new Line(new WebSocketClient("id", socket), { socket, stream: request.socket });
  return { device, line, socket: socket as WebSocket, stream: request.socket };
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

test("what a player is sent in one go leaves in one write, before what a crowd was sent first", async () => {
  const [watcher, player] = [await connected(true), await connected(true)];
  watcher.line.inCrowd = true;
  const heard = [watcher, player].map(({ device }) => {
    const bytes: number[] = [];
    device.on("message", (message: Buffer) => bytes.push(message[0]!));
    return bytes;
  });
  const before = watcher.stream.bytesWritten;
  for (const { line } of [watcher, player]) for (const byte of [1, 2]) line.send(Uint8Array.of(byte));
  // Two frames of three bytes wait together.
  expect(player.stream.writableLength).toBe(6);
  await new Promise((resolve) => process.nextTick(resolve));
  expect([player.stream.writableCorked, watcher.stream.bytesWritten]).toEqual([0, before]);
  while (heard.flat().length < 4) await new Promise((resolve) => setTimeout(resolve, 5));
  expect(heard).toEqual([
    [1, 2],
    [1, 2],
  ]);
});
