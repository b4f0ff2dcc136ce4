import { joinTable } from "../../../client-sdk/index.js";
import type { Contender } from "./contender.js";

export const manalog: Contender = {
  async join(link, show) {
    const table = await joinTable(link);
    table.onChange((view) => show(view.seq, Object.values(view.characters)));
    return async (command) => {
      const reply = await table.send(command);
      if (!reply.ok) throw new Error(`${JSON.stringify(command)} was refused: ${reply.message}`);
    };
  },
};
