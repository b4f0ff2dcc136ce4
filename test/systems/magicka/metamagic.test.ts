import { describe, expect, test } from "vitest";
import { tableAfter } from "../../support/table.js";
import {
  ada,
  cast,
  events,
  fight,
  foe,
  hurt,
  lost,
  mira,
  outcome,
  rest,
  seen,
  sol,
  sum,
  track,
} from "../../table/party.js";

const missile = (metamagic: string[], fields = {}) => cast("mira", "Magic Missile", { metamagic, ...fields });
const fireball = (metamagic: string[], rolls: object) =>
  cast("mira", "Fireball", { metamagic, targets: ["ogre"], rolls: { "save:ogre": 1, ...rolls } });

describe("M5: metamagic", () => {
  test.each([
    ["Enlarge", 6],
    ["Extend", 6],
    ["Silent", 6],
    ["Still", 6],
    ["Empower", 10],
    ["Maximize", 15],
    ["Widen", 15],
    ["Quicken", 21],
  ])("%s Spell makes a first-level spell cost %i", async (feat, cost) => {
    expect(track(await tableAfter(mira(9), missile([feat])), "mira").usage).toBe(cost);
  });

  test("feats add up, and the class must be able to cast the sum", async () => {
    const table = await tableAfter(mira(6), missile(["silent spell", "STILL"]));
    expect(track(table, "mira").usage).toBe(10);
    expect(await outcome(table, missile(["Empower", "Still"]))).toBe("spell-unavailable");
  });

  test("it raises the sustain too", async () => {
    const table = await tableAfter(mira(9), cast("mira", "Blink", { metamagic: ["Still"] }));
    expect(seen(table, "mira").effects[0].sustain).toBe(2);
  });

  test("only Heighten raises the save DC", async () => {
    const table = await tableAfter(mira(9), foe(), fireball(["Still"], {}));
    expect(sum(events(table, "checked")[0].dc)).toBe(18);
    await table.play(rest(8), { ...fireball(["Heighten"], {}), heighten: 5 });
    expect([sum(events(table, "checked")[0].dc), track(table, "mira").usage]).toEqual([20, 21]);
  });

  test.each([
    [["Empower"], { damage: 31 }, 46],
    [["Maximize"], {}, 60],
    [["Empower", "Maximize"], { damage: 31 }, 75],
  ])("%j changes a fireball's dice", async (feats, rolls, damage) => {
    expect(lost(await tableAfter(mira(17), foe(), fireball(feats, rolls)), "ogre")).toBe(damage);
  });

  test("Empower raises what is added to the dice as well", async () => {
    const cure = cast("ada", "Cure Light Wounds", { metamagic: ["Empower"], targets: ["ogre"], rolls: { heal: 5 } });
    expect(lost(await tableAfter(ada(), foe(), hurt("ogre", 50), cure), "ogre")).toBe(35);
  });

  test("Extend doubles a timed spell", async () => {
    const table = await tableAfter(mira(7), cast("mira", "Haste", { metamagic: ["Extend"] }));
    expect(seen(table, "mira").effects[0].endsAt - table.view.clock).toBe(14);
  });

  test("Quicken makes it the turn's one swift action (T4)", async () => {
    const table = await tableAfter(mira(17), fight("mira"), missile(["Quicken"]));
    expect(await outcome(table, missile(["Quicken"]))).toBe("no-action");
    expect(await outcome(table, missile([]))).toBe("ok");
  });

  test("a sorcerer's metamagic takes the whole round", async () => {
    const table = await tableAfter(sol(), fight("sol"), cast("sol", "Magic Missile", { metamagic: ["Still"] }));
    expect(table.view.encounter.actions.move).toBe(false);
  });

  test.each([
    missile(["Embiggen"]),
    missile(["Still", "Still Spell"]),
    missile(["Heighten"]),
    cast("mira", "Fireball", { heighten: 2 }),
    cast("mira", "Identify", { metamagic: ["Quicken"] }),
  ])("metamagic that makes no sense is refused (%#)", async (command) => {
    expect(await outcome(await tableAfter(mira(17)), command)).toBe("invalid");
  });
});
