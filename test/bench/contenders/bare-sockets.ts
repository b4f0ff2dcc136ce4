import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocket, WebSocketServer } from "ws";
import { type Contender, partsOf } from "./contender.js";

/** The floor: each command is read, numbered and passed to everyone at its table. There is no game. */
export const bareSockets: Contender = {
  async serve() {
    const server = createServer();
    const tables = new Map<string, { seq: number; sockets: Set<WebSocket> }>();
    new WebSocketServer({ server }).on("connection", (socket, { url }) => {
      const table = tables.get(url!) ?? { seq: 0, sockets: new Set() };
      tables.set(url!, table);
      table.sockets.add(socket);
      socket.on("close", () => table.sockets.delete(socket));
      socket.on("message", (data) => {
        const bytes = Buffer.from(JSON.stringify([++table.seq, JSON.parse(String(data))]));
        for (const other of table.sockets) other.send(bytes);
      });
    });
    return server;
  },

  async join(link, show) {
    const { origin, table } = partsOf(link);
    const socket = new WebSocket(`${origin}/${table}`).on("message", (data) => show(JSON.parse(String(data))[0], []));
    await once(socket, "open");
    return (command) => socket.send(JSON.stringify(command));
  },
};
