import { expect, test } from "vitest";
import { pathLabel } from "../../../client-sdk/web/replay/path-label.js";
import { differences } from "../../../shared/view/sheet/differences.js";
import { tableAfter } from "../../support/table.js";

test("a before-and-after names what changed, and not its place in a list", async () => {
  const [staff, dagger] = [
    { name: "Staff", bonuses: [3] },
    { name: "Dagger", bonuses: [4, -1], damage: "1d4" },
  ];
  const table = await tableAfter(
    { type: "class.define", class: { id: "sage", name: "Old One", system: "none" } },
    {
      type: "character.add",
      id: "io",
      name: "Io",
      hp: 9,
      system: "none",
      classes: [{ class: "sage", level: 6 }],
      attacks: [staff, dagger],
    },
  );
  const before = table.view;
  await table.play({
    type: "character.edit",
    id: "io",
    classes: [{ class: "sage", level: 7 }],
    attacks: [dagger],
    armor: { natural: 2 },
    saves: { will: 3 },
    feats: ["Dodge"],
  });
  const { changes } = differences(before, table.view).characters[0]!;
  expect(
    Object.fromEntries(changes.map((row) => [pathLabel(row.path, table.state.book), [row.before, row.after]])),
  ).toEqual({
    "Old One": ["level 6", "level 7"],
    Level: [6, 7],
    "Attack: Staff": ["+3", null],
    "Armor Class": [10, 12],
    "Armor Class when flat-footed": [10, 12],
    "Will save": [0, 3],
    "Feat: Dodge": [null, true],
  });
});
