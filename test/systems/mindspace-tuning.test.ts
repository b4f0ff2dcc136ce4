import { expect, test } from "vitest";
import { tableAfter } from "../support/table.js";
import { cast, fight, next, tam } from "../table/party.js";

const rules = (changed: object) => ({ type: "table.rules", rules: changed });
const fly = cast("tam", "Fly", { hold: "conscious" });

test("power and mindspace follow their house rules", async () => {
  const { view } = await tableAfter(tam());
  const { conscious, total } = view.characters.tam.mindspace;
  const { level } = view.characters.tam;
  const tuned = await tableAfter(tam(), rules({ powerPerLevel: 0.5, levelsPerMindspace: 1, baseMindspace: 2 }));
  expect(tuned.view.characters.tam.mindspace).toMatchObject({
    conscious: Math.floor(conscious / 2),
    total: total - Math.floor(level / 3) + level + 2,
  });
});

test("upkeep takes the action that the house rule names", async () => {
  const table = await tableAfter(tam(), rules({ upkeep: "swift" }), fight("tam"), fly, next, {
    type: "sustain",
    by: "tam",
  });
  expect(table.view.encounter.actions).toMatchObject({ swift: false, full: true });
});

test("the DC to keep a spell when hurt follows its house rules", async () => {
  const table = await tableAfter(tam(), rules({ dice: "table", interruptionDc: 10, interruptionPerDamage: 0.5 }), fly, {
    type: "damage",
    target: "tam",
    amount: 9,
  });
  expect(table.view.checks).toMatchObject([{ dc: 14 }]);
});
