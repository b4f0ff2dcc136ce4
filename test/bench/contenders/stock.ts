import { Client } from "@colyseus/sdk";
import type { Contender } from "./contender.js";

export function joinStock(link: string) {
  return new Client(new URL(link).origin).joinOrCreate("table", { link });
}

/** manalog, with every client on Colyseus's own SDK. */
export const stock: Contender = {
  async join(link, show) {
    const room = await joinStock(link);
    room.onStateChange((state) => show(state.seq, state.characters.values()));
    let sent = 0;
    return async (command) => {
      const reply = await room.request("command", { command, id: `${room.sessionId}.${sent++}` });
      if (!reply.ok) throw new Error(`${JSON.stringify(command)} was refused: ${reply.message}`);
    };
  },
};
