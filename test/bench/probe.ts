// Loaded into every process that is measured, with --import, so that all are measured alike and from within.
import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { getHeapCodeStatistics } from "node:v8";
import { isMainThread } from "node:worker_threads";

const open = new Set<Socket>();
let closedBytes = 0;

export const gauges = {
  /** Of all its threads, user and system. */
  cpuMicros() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  /** To all who connected to it, with HTTP and WebSocket framing. */
  bytesSent: () => [...open].reduce((sum, socket) => sum + socket.bytesWritten, closedBytes),
  peakBytes: () => process.resourceUsage().maxRSS * 1024,
  /** Without compiled code, which grows with time and not with tables. */
  liveBytes() {
    // The second collection frees what the first one's finalisers let go of.
    gc!();
    gc!();
    const { heapUsed, external } = process.memoryUsage();
    const code = getHeapCodeStatistics();
    return heapUsed + external - code.code_and_metadata_size - code.bytecode_and_metadata_size;
  },
};

if (isMainThread && process.send) {
  subscribe("net.server.socket", (message) => {
    const { socket } = message as { socket: Socket };
    open.add(socket);
    socket.once("close", () => {
      open.delete(socket);
      closedBytes += socket.bytesWritten;
    });
  });
  process.on("message", ({ gauge }: { gauge?: keyof typeof gauges }) => gauge && process.send!(gauges[gauge]()));
  // Also when the benchmark itself is killed. A profile is written only on an orderly exit.
  process.on("disconnect", () => process.exit());
}
