import { describe, expect, test } from "vitest";
import { findSpell } from "../../shared/catalogue/catalogue.js";
import { spellMechanics } from "../../shared/view/mechanics/spells.js";
import { rivalCasts, type Scene, spell } from "./kit.js";

// Clauses that are easy to miss, in the spells from M to Z.

const day = 14_400;
const nobody = { cast: { targets: [] } };
const foe = { visibility: "masked" };
const names = (scene: Scene, id = "target") => scene.state.characters[id].marks.map(({ name }) => name);
const free = { before: [rivalCasts("Freedom of Movement")] };

describe("who is reached, and who may resist", () => {
  for (const name of ["Seeming", "Shadow Walk", "Veil"])
    spell(name, (cast) => {
      expect(names(cast({ saves: true, target: { defences: { spellResistance: 99 } } }))).toEqual([name]);
      expect(names(cast({ saves: true, target: foe }))).toEqual([]);
    });
  spell("Shadow Walk", (cast) => {
    expect([1, 2].map((level) => cast({ level, others: { b: {} } }).refused)).toEqual(["invalid", undefined]);
  });
  spell("Wind Walk", (cast) => {
    expect(names(cast(), "caster")).toEqual(["Wind Walk"]);
    expect([5, 6].map((level) => cast({ level, others: { b: {} } }).refused)).toEqual(["invalid", undefined]);
  });
  spell("Shatter", (cast) => expect(cast({ others: { b: {} } }).refused).toBe("invalid"));
  spell("Shillelagh", (cast) => expect(cast().story).toContain("no fit target"));
  spell("Polymorph Any Object", (cast) => {
    expect(cast({ before: [rivalCasts("Gaseous Form")] }).story).toContain("no fit target");
  });
  spell("Web", (cast) => {
    const scene = cast(free).trigger({ variant: "enters" });
    expect([scene.target.speed, scene.trigger({ variant: "burning" }).lost()]).toEqual([30, 8]);
  });
  spell("Transmute Rock to Mud", (cast) => expect([cast().target.speed, cast(free).target.speed]).toEqual([5, 30]));
  spell("Mage's Private Sanctum", (cast) => {
    expect(cast().alsoCast("Scrying").story).toContain("immune to scrying");
    expect(cast().alsoCast("Detect Thoughts").story).toContain("stopped by Mage's Private Sanctum");
    expect(names(cast().trigger({ variant: "leaves" }).alsoCast("Scrying"))).toEqual(["Scrying"]);
  });
  spell("See Invisibility", (cast) => {
    const attacks = [{ name: "Dagger", bonuses: [0], damage: "1d4" }];
    const swing = (scene: Scene) =>
      scene.play({ type: "attack", by: "caster", target: "target", rolls: { attack: 15, "chance:target": 1 } }).lost();
    const setting = { caster: { attacks }, before: [rivalCasts("Invisibility")] };
    const ended = cast(setting);
    expect([swing(ended.play({ type: "effect.end", effect: ended.effect })), swing(cast(setting))]).toEqual([0, 4]);
  });
});

describe("what a save settles", () => {
  spell("Silence", (cast) => {
    const resistant = { target: { defences: { spellResistance: 99 } } };
    expect([{}, { saves: true }, resistant].map((setting) => cast(setting).runs)).toEqual([true, false, false]);
  });
  spell("Wall of Ice", (cast) => {
    expect([false, true].map((saves) => cast({ saves, others: { b: {} } }).runs)).toEqual([true, false]);
  });
  spell("Magic Jar", (cast) => {
    const failed = cast({ saves: true });
    failed.saves = false;
    expect(failed.trigger().does()).toEqual(["Is proof against this casting"]);
    const left = cast().trigger({ variant: "leaves" });
    expect([left.does(), left.runs]).toEqual([[], true]);
  });
  spell("Speak with Dead", (cast) => {
    const asked = () => cast({ saves: true, before: [{ type: "damage", target: "target", amount: 600 }] });
    const again = (days: number) =>
      asked()
        .wait(days * day)
        .alsoCast("Speak with Dead").story;
    expect([6, 7].map((days) => again(days).includes("no fit target"))).toEqual([true, false]);
  });
});

describe("how they end", () => {
  spell("Plane Shift", (cast) =>
    expect(names(cast({ before: [rivalCasts("Maze")], target: { abilities: { int: 8 } } }))).toEqual([]),
  );
  spell("Maze", (cast) => {
    const out = cast({ saves: true }).wait(1);
    expect([out.runs, out.does(), out.wait(1).does()]).toEqual([false, ["no actions"], []]);
  });
  spell("Magic Circle against Evil", (cast) => {
    const trap = cast({ cast: { variant: "inward" } });
    expect([trap.wait(10 * day - 1).runs, trap.wait(1).runs]).toEqual([true, false]);
  });
  spell("Snare", (cast) => {
    const struggles = (face: number) =>
      cast({ ...nobody, target: { abilities: { str: 18 } } })
        .trigger()
        .trigger({ variant: "struggles", rolls: { "save:target": face } });
    expect([18, 19].map(struggles).map((scene) => [scene.target.speed, scene.runs])).toEqual([
      [0, true],
      [30, false],
    ]);
  });
  spell("Symbol of Pain", (cast) => {
    const scene = cast(nobody).trigger().wait(300);
    scene.saves = true;
    expect(scene.trigger({ variant: "leaves" }).target.attackBonus.melee).toBe(-4);
    expect([scene.wait(599).does().length, scene.wait(1).does()]).toEqual([2, []]);
  });
  spell("Programmed Image", (cast) => {
    expect([cast(nobody).wait(day).runs, cast(nobody).trigger({ targets: [] }).runs]).toEqual([true, false]);
  });
  spell("Unhallow", (cast) => expect(names(cast({ before: [rivalCasts("Hallow")] }))).toEqual(["Hallow", "Unhallow"]));
  spell("Unholy Blight", (cast) => {
    const after = (cure: string) => cast({ target: { alignment: "LG" } }).alsoCast(cure).target.conditions;
    expect(["Heal", "Remove Disease", "Remove Curse"].map(after)).toEqual([["sickened"], ["sickened"], []]);
  });
  spell("Mage's Disjunction", (cast) => expect(cast().story).toContain("For the table to settle: Magic items"));
});

test.each([
  ["Silence", "Will negates (on a success: ends the whole spell)"],
  ["Soften Earth and Stone", "Reflex negates (on a success: for 1 round"],
])("what a save against %s leaves can be read", (name, words) => {
  expect(JSON.stringify(spellMechanics(findSpell({}, name)!).lines)).toContain(words);
});
