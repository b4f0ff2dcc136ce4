import { expect, test, vi } from "vitest";
import { mira } from "../support/party.js";
import { tableAfter } from "../support/table.js";

const pack = { type: "monster.add", monster: "Ogre", count: 100 };
const ogres = Array.from({ length: 200 }, (_, at) => `ogre-${at + 1}`);
const blast = { type: "damage", targets: [...ogres], amount: 1, save: { save: "ref", dc: 99, half: true } };

test.each([
  [{ type: "story" }, 2],
  [{ type: "preview", command: { type: "amend", seq: 1, command: { ...mira, hp: 9 } } }, 2],
  [{ type: "trace", path: "characters.mira.hp" }, 3],
])("a few long steps are not worked through in one go: %j", async (query, least) => {
  const table = await tableAfter(mira, pack, pack, ...Array(5).fill(blast));
  const pause = vi.spyOn(table.chronicle.archive, "letOthersRun");
  await table.ask(query);
  expect(pause.mock.calls.length).toBeGreaterThanOrEqual(least);
});
