import { expect } from "vitest";
import { construct, rivalCasts, spell, undead } from "./kit.js";

const animal = { creatureType: "animal", abilities: { int: 2 } };

spell("Acid Arrow", (cast) => {
  expect(cast({ level: 7 }).lost()).toBe(8);
  expect(cast({ level: 7 }).wait(20).lost()).toBe(24);
  expect(cast({ level: 20 }).wait(20).lost()).toBe(56);
});

spell("Acid Fog", (cast) => {
  const fog = cast();
  expect([fog.lost(), fog.target.attackBonus.melee]).toEqual([12, -2]);
  expect(fog.wait(1).target.attackBonus.melee).toBe(0);
  expect(fog.trigger().lost()).toBe(24);
});

spell("Acid Splash", (cast) => expect(cast().lost()).toBe(3));

spell("Aid", (cast) => {
  expect(cast({ level: 15 }).target).toMatchObject({ tempHp: 18, attackBonus: { melee: 1 }, saves: { will: 0 } });
  expect(cast().does()).toContain("+1 Saves (morale) against fear");
});

spell("Alter Self", (cast) => expect(cast().does("caster").join()).toContain("+10 on Disguise"));

spell("Animal Growth", (cast) => {
  const grown = cast({ target: animal });
  expect(grown.target).toMatchObject({
    size: "large",
    abilities: { str: 18, dex: 8, con: 14 },
    saves: { will: 4 },
    armorClass: { normal: 10, touch: 8 },
  });
  expect(grown.hit(15, { kind: "weapon" }).lost()).toBe(5);
  expect(grown.alsoCast("Barkskin").target.armorClass.normal).toBe(15);
  expect(cast().target.size).toBe("medium");
});

spell("Animal Shapes", (cast) => {
  expect(cast({ before: [{ type: "damage", target: "target", amount: 20 }] }).lost()).toBe(15);
  expect(cast({ target: { subtypes: ["incorporeal"] } }).does()).toEqual([]);
});

spell("Animal Trance", (cast) => {
  const beast = { ...animal, creatureType: "magical beast" };
  const song = cast({
    saves: true,
    target: { ...animal, level: 8 },
    others: { beast: { ...beast, level: 1 }, far: animal },
  });
  expect(["target", "beast", "far"].map((id) => song.see(id).conditions)).toEqual([["fascinated"], [], []]);
  expect(cast({ saves: true, target: animal, cast: { variant: "dire or trained" } }).target.conditions).toEqual([]);
});

spell("Animate Dead", (cast) => expect(cast({ cast: { targets: [] } }).story).toContain("skeletons or zombies"));
spell("Animate Objects", (cast) => expect(cast({ cast: { targets: [] } }).wait(10).runs).toBe(false));

spell("Animate Plants", (cast) => {
  expect(cast({ cast: { variant: "entangle" } }).wait(5999).target).toMatchObject({
    conditions: ["entangled"],
    speed: 0,
  });
  expect(cast({ cast: { targets: [] } }).wait(10).runs).toBe(false);
});

spell("Animate Rope", (cast) => {
  expect(cast({ cast: { targets: [] } }).trigger().target.conditions).toEqual(["entangled"]);
  expect(cast({ cast: { targets: [] }, saves: true }).trigger().target.conditions).toEqual([]);
});

spell("Antimagic Field", (cast) => {
  const field = cast({ before: [rivalCasts("Bull's Strength")] });
  expect(field.target.abilities.str).toBe(10);
  expect(field.alsoCast("Burning Hands").lost()).toBe(0);
  expect(field.trigger({ variant: "leaves" }).target.abilities.str).toBe(14);
  expect(field.trigger().target.abilities.str).toBe(10);
  expect(field.does("caster")).toEqual(["no magic works on it or for it"]);
});

spell("Antipathy", (cast) => {
  expect(cast({ cast: { targets: [] }, saves: true }).trigger().target.abilities.dex).toBe(6);
  expect(
    cast({ cast: { targets: [] } })
      .trigger()
      .does()
      .join(),
  ).toContain("Must leave");
});

spell("Atonement", (cast) => expect(cast().story).toContain("repents"));
spell("Awaken", (cast) => expect(cast({ target: animal }).story).toContain("DC 10 + its Hit Dice"));

spell("Baleful Polymorph", (cast) => {
  expect(cast().target.abilities.int).toBe(2);
  expect(cast({ saves: true }).does()).toEqual([]);
  const stubborn = cast({ target: { saves: { will: 30 } }, cast: { rolls: { "save:target": 2 } }, saves: true });
  expect([stubborn.target.abilities.int, stubborn.runs]).toEqual([10, true]);
});

spell("Bane", (cast) => {
  expect(cast().target.attackBonus.melee).toBe(-1);
  expect(cast({ before: [rivalCasts("Bless")] }).target.affectedBy).toEqual([]);
});

spell("Banishment", (cast) => {
  const fiend = { subtypes: ["extraplanar"], level: 20 };
  expect(cast({ target: fiend }).story).toContain("is sent away");
  expect(cast({ target: fiend, level: 9 }).story).not.toContain("is sent away");
  expect(cast().story).not.toContain("is sent away");
  const saving = (variant?: string) =>
    cast({ target: { ...fiend, saves: { will: 10 } }, cast: { variant, rolls: { "save:target": 18 } } }).story;
  expect(saving()).not.toContain("is sent away");
  expect(saving("one hated thing")).toContain("is sent away");
});

spell("Barkskin", (cast) => {
  expect([5, 6, 12, 20].map((level) => cast({ level }).target.armorClass.normal)).toEqual([12, 13, 15, 15]);
  expect(cast().target.armorClass.touch).toBe(10);
});

spell("Bear's Endurance", (cast) => expect(cast().target).toMatchObject({ maxHp: 510, saves: { fort: 2 } }));
spell("Bear's Endurance, Mass", (cast) => expect(cast({ others: { b: {} } }).see("b").abilities.con).toBe(14));

spell("Bestow Curse", (cast) => {
  const cursed = cast({ cast: { variant: "str" } });
  expect(cursed.alsoCast("Dispel Magic").target.abilities.str).toBe(4);
  expect(cast({ cast: { variant: "rolls" } }).target).toMatchObject({
    saves: { ref: -4 },
    attackBonus: { ranged: -4 },
  });
  const idle = cast({ cast: { variant: "inaction" } }).play(
    { type: "encounter.start", order: ["rival", "target"] },
    { type: "turn.end" },
  );
  expect(idle.does()).toContain("no actions");
  expect(idle.play({ type: "turn.end" }, { type: "turn.end", rolls: { "chance:target": 50 } }).does()).not.toContain(
    "no actions",
  );
});

spell("Binding", (cast) => {
  const sleeper = (level: number) => cast({ level: 15, saves: true, target: { level }, cast: { variant: "slumber" } });
  expect([sleeper(7).target.status, sleeper(8).target.status]).toEqual(["unconscious", "up"]);
  expect(cast({ cast: { variant: "bound slumber" } }).wait(300 * 14400).runs).toBe(false);
  expect(
    cast({ cast: { variant: "metamorphosis" } })
      .wait(400 * 14400)
      .does(),
  ).toContain("no casting");
});

spell("Black Tentacles", (cast) => {
  const field = cast().trigger({ variant: "seizes" });
  expect([field.lost(), field.target.conditions]).toEqual([0, ["grappling"]]);
  expect(field.trigger().lost()).toBe(10);
  expect([field.trigger({ variant: "escapes" }).target.conditions, field.runs]).toEqual([[], true]);
});

spell("Blade Barrier", (cast) => {
  expect(cast({ level: 20 }).lost()).toBe(90);
  expect(cast({ saves: true }).lost()).toBe(0);
  expect(cast({ saves: true }).trigger().lost()).toBe(30);
});

spell("Blasphemy", (cast) => {
  const hearing = (level: number, sheet = {}) =>
    cast({ level: 15, target: { level, abilities: { str: 20 }, ...sheet } });
  expect(hearing(16).target.conditions).toEqual([]);
  expect(hearing(15).target).toMatchObject({ conditions: ["dazed"], abilities: { str: 20 } });
  expect(hearing(14).wait(7).target).toMatchObject({ conditions: [], abilities: { str: 8 } });
  expect(hearing(10).wait(99).target.conditions).toEqual(["paralyzed"]);
  expect([hearing(5), hearing(5, undead), hearing(5, { alignment: "CE" })].map(({ target }) => target.status)).toEqual([
    "dead",
    "dead",
    "up",
  ]);
  expect(hearing(15, { subtypes: ["extraplanar"] }).story).toContain("is sent away");
});

spell("Bless", (cast) => {
  expect(cast().does()).toEqual(["+1 Attack rolls (morale)", "+1 Saves (morale) against fear"]);
  expect(cast({ before: [rivalCasts("Bane")] }).target.affectedBy).toEqual([]);
  expect(cast().does("caster")).toContain("+1 Attack rolls (morale)");
});

spell("Blight", (cast) => {
  expect(cast({ level: 20, saves: true, target: { creatureType: "plant" } }).lost()).toBe(45);
  expect([cast().lost(), cast({ cast: { variant: "plant creature" } }).lost()]).toEqual([0, 60]);
});

spell("Blindness/Deafness", (cast) => {
  expect(cast({ cast: { variant: "deafened" } }).wait(100_000).target.conditions).toEqual(["deafened"]);
  expect(cast({ cast: { variant: "blinded" }, target: construct }).target.conditions).toEqual([]);
});

spell("Blink", (cast) => expect(cast().caster).toMatchObject({ missChance: 50, speed: 20 }));
spell("Blur", (cast) => expect(cast().target.missChance).toBe(20));

spell("Break Enchantment", (cast) => {
  const before = [rivalCasts("Bestow Curse", { variant: "wis" }), rivalCasts("Binding"), rivalCasts("Barkskin")];
  const left = (level: number) => cast({ level, before }).target.affectedBy.map(({ name }) => name);
  expect(left(11)).toEqual(["Binding", "Barkskin"]);
  expect(left(10)).toEqual(["Bestow Curse", "Binding", "Barkskin"]);
});

spell("Bull's Strength", (cast) => expect(cast().target.abilities.str).toBe(14));
spell("Bull's Strength, Mass", (cast) => expect(cast({ others: { b: {} } }).see("b").abilities.str).toBe(14));
spell("Burning Hands", (cast) => expect([cast({ level: 3 }).lost(), cast({ saves: true }).lost()]).toEqual([12, 10]));
