import { expect, test } from "vitest";
import { gmSeat } from "../../shared/history/seat.js";
import { type Look, sightOf } from "../../shared/view/sight.js";
import { type View, viewOf } from "../../shared/view/view.js";
import { Chance } from "../support/chance.js";
import { randomCommand } from "../support/games.js";
import { newTable, player, spectator } from "../support/table.js";

test.each([1, 2])("sights and views built on the last ones equal those built afresh (game %i)", async (seed) => {
  const [table, chance] = [await newTable(), new Chance(seed)];
  const seats = [gmSeat, player("mira"), player("zqspy"), spectator];
  let lasts: (Look & { view: View })[] = [];
  for (let sent = 0; sent < 400; sent++) {
    await table.send(randomCommand(table.view, chance));
    lasts = seats.map((seat, index) => {
      const sight = sightOf(table.state, table.chronicle.seq, seat, lasts[index]);
      const view = viewOf(sight, lasts[index]);
      const afresh = JSON.stringify(table.sightFor(seat));
      expect(JSON.stringify(sight)).toBe(afresh);
      expect(JSON.stringify(view)).toBe(JSON.stringify(viewOf(JSON.parse(afresh))));
      return { table: table.state, seat, sight, view };
    });
  }
});
