import { expect } from "vitest";
import { construct, rivalCasts, spell, suffers, undead } from "./kit.js";

const wounded = (amount = 300) => ({ type: "damage", target: "target", amount });
const evil = { alignment: "NE" };
const shoots = (by) => ({ type: "cast", by, spell: "Magic Missile", targets: ["rival"], force: true });
const both = { cast: { targets: ["caster", "target"] } };

spell("Hallow", (cast) => {
  expect(cast().wait(100_000).does()).toContain("+2 Saves (resistance) against evil creature");
});
spell("Halt Undead", (cast) => {
  const halted = cast({ target: undead });
  expect(halted.target.speed).toBe(0);
  expect(halted.hit(1).target.speed).toBe(30);
  expect(cast({ target: undead, saves: true }).runs).toBe(false);
  expect(cast({ target: { ...undead, abilities: { con: null, int: 0 } }, saves: true }).runs).toBe(true);
  expect(cast().runs).toBe(false);
});
spell("Harm", (cast) => {
  expect([cast({ level: 12 }).lost(), cast({ level: 20 }).lost(), cast({ level: 12, saves: true }).lost()]).toEqual([
    120, 150, 60,
  ]);
  expect(cast({ target: { hp: 40 } }).target.hp).toBe(1);
  expect(cast({ target: undead, before: [wounded()] }).lost()).toBe(200);
  expect(cast({ target: undead, before: [wounded(), rivalCasts("Spell Resistance")] }).lost()).toBe(200);
});
spell("Haste", (cast) => {
  expect(cast().target).toMatchObject({
    speed: 60,
    saves: { ref: 1 },
    armorClass: { normal: 11, flatFooted: 10 },
    attackBonus: { melee: 1 },
  });
  expect(cast({ target: { speed: 20 } }).target.speed).toBe(40);
  expect(cast({ before: [rivalCasts("Slow")] }).target.affectedBy).toEqual([]);
});
spell("Heal", (cast) => {
  const healed = cast({
    level: 20,
    before: [wounded(), suffers("blinded"), suffers("shaken"), rivalCasts("Insanity")],
  });
  expect([healed.lost(), healed.target.conditions]).toEqual([150, ["shaken"]]);
  expect(cast({ target: { ...undead, hp: 40 } }).target.hp).toBe(1);
  const sick = (cause) => cast({ target: { level: 10 }, before: [cause] }).target.conditions;
  expect([sick(suffers("sickened")), sick(rivalCasts("Eyebite"))]).toEqual([[], ["sickened"]]);
  expect(cast({ target: construct, before: [wounded()] }).lost()).toBe(300);
});
spell("Heal Mount", (cast) => expect(cast({ before: [wounded()] }).lost()).toBe(200));
spell("Heal, Mass", (cast) => expect(cast({ level: 20, before: [wounded()] }).lost()).toBe(100));
spell("Heat Metal", (cast) => {
  const heated = cast();
  expect([heated.lost(), heated.wait(1).lost(), heated.wait(9).lost()]).toEqual([0, 4, 32]);
});
spell("Heroes' Feast", (cast) => {
  const fed = cast({ before: [suffers("sickened")] });
  expect(fed.target).toMatchObject({ tempHp: 13, conditions: [], saves: { will: 1, fort: 0 } });
  expect(fed.play(suffers("shaken")).target.conditions).toEqual([]);
});
spell("Heroism", (cast) =>
  expect(cast().target).toMatchObject({ saves: { fort: 2 }, attackBonus: { ranged: 2 }, concentration: 2 }),
);
spell("Heroism, Greater", (cast) => {
  expect(cast().play(suffers("shaken")).target).toMatchObject({
    saves: { will: 4 },
    concentration: 4,
    tempHp: 10,
    conditions: [],
  });
});
spell("Hide from Animals", (cast) => {
  expect([cast(both).runs, cast(both).play(shoots("caster")).runs]).toEqual([true, false]);
});
spell("Hide from Undead", (cast) => {
  expect(cast(both).play(shoots("caster")).runs).toBe(false);
  const hidden = cast({ ...both, others: { ghoul: undead }, saves: true });
  expect(hidden.trigger({ targets: ["ghoul"] }).story).toContain("It perceives the warded");
});
spell("Hideous Laughter", (cast) => {
  expect(cast().target.conditions).toEqual(["prone"]);
  expect(cast({ target: { abilities: { int: 2 } } }).runs).toBe(false);
  const rolls = { "save:target": 19 };
  expect([cast({ cast: { rolls } }).runs, cast({ cast: { rolls }, target: { creatureType: "giant" } }).runs]).toEqual([
    true,
    false,
  ]);
});

function holds(cast, fit, unfit) {
  const held = cast({ target: { creatureType: fit } });
  expect(held.wait(1).target.conditions).toEqual(["paralyzed"]);
  held.saves = true;
  expect(held.wait(1).target.conditions).toEqual([]);
  expect(cast({ target: { creatureType: unfit } }).runs).toBe(false);

  const freed = cast({ target: { creatureType: fit } });
  freed.saves = true;
  freed.play({ type: "encounter.start", order: ["target", "caster"] });
  const moves = { type: "act", by: "target", action: "move" };
  expect([freed.target.conditions, freed.runs, freed.try(moves)]).toEqual([[], false, "incapacitated"]);
  expect(freed.play({ type: "turn.end" }, { type: "turn.end" }).try(moves)).toBe("ok");
}
spell("Hold Animal", (cast) => holds(cast, "animal", "humanoid"));
spell("Hold Monster", (cast) => holds(cast, "giant", "undead"));
spell("Hold Monster, Mass", (cast) => holds(cast, "giant", "construct"));
spell("Hold Person", (cast) => {
  holds(cast, "humanoid", "giant");
  const slain = { type: "damage", target: "target", amount: 600 };
  expect(cast({ before: [slain] }).target).toMatchObject({ status: "dead", affectedBy: [] });
});
spell("Hold Person, Mass", (cast) => holds(cast, "humanoid", "animal"));

spell("Holy Aura", (cast) => {
  expect(cast().target).toMatchObject({ saves: { ref: 4 }, armorClass: { touch: 14 } });
  expect(cast().does()).toContain("spell resistance 25 against evil or evil creature");
  const strikes = (alignment) =>
    cast({
      others: { foe: { alignment, attacks: [{ name: "Sword", bonuses: [20], damage: "1d8" }] } },
      cast: { targets: ["target"] },
    })
      .play({ type: "attack", by: "foe", target: "target" })
      .wait(100)
      .see("foe").conditions;
  expect([strikes("NE"), strikes("N")]).toEqual([["blinded"], []]);
});
spell("Holy Smite", (cast) => {
  const smitten = cast({ target: evil });
  expect([smitten.lost(), smitten.target.conditions, smitten.wait(1).target.conditions]).toEqual([40, ["blinded"], []]);
  expect(cast({ target: { ...evil, creatureType: "outsider" } }).lost()).toBe(60);
  expect([cast().lost(), cast({ saves: true }).lost(), cast({ target: { alignment: "LG" } }).lost()]).toEqual([
    20, 10, 0,
  ]);
});
spell("Holy Word", (cast) => {
  const at = (level) => cast({ level: 15, target: { level } }).target;
  expect([16, 15, 14, 10].map((level) => at(level).conditions.toSorted())).toEqual([
    [],
    ["deafened"],
    ["blinded", "deafened"],
    ["blinded", "deafened", "paralyzed"],
  ]);
  expect(at(5).status).toBe("dead");
});
spell("Horrid Wilting", (cast) => {
  const sheets = [
    {},
    { creatureType: "plant" },
    { creatureType: "elemental", subtypes: ["water"] },
    { creatureType: "elemental" },
    undead,
  ];
  expect(sheets.map((target) => cast({ level: 20, target }).lost())).toEqual([120, 160, 160, 120, 0]);
});
spell("Hypnotic Pattern", (cast) => {
  expect([18, 19].map((level) => cast({ level: 15, target: { level } }).target.conditions)).toEqual([
    ["fascinated"],
    [],
  ]);
  expect(cast({ before: [suffers("blinded")] }).target.conditions).toEqual(["blinded"]);
});
spell("Hypnotism", (cast) => {
  const rapt = cast({ others: { other: { level: 4 } } });
  expect([rapt.target.conditions, rapt.see("other").conditions]).toEqual([[], ["fascinated"]]);
  expect([rapt.wait(7).runs, rapt.wait(1).runs]).toEqual([true, false]);
  const after = (variant) =>
    cast({ target: { saves: { will: 10 } }, cast: { variant, rolls: { "save:target": 12 } } }).target.conditions;
  expect([after(undefined), after("a lone target")]).toEqual([["fascinated"], ["fascinated"]]);
  const fight = { type: "encounter.start", order: ["caster", "target"] };
  const held = (before) =>
    cast({ before, cast: { force: true, rolls: { "save:target": 19 } } }).target.conditions.includes("fascinated");
  expect([held([]), held([fight])]).toEqual([true, false]);
});
spell("Ice Storm", (cast) => {
  expect([cast({ saves: true }).lost(), cast({ target: { subtypes: ["cold"] } }).lost()]).toEqual([30, 18]);
});
spell("Imbue with Spell Ability", (cast) => {
  expect(cast({ target: { level: 2 } }).does()).toEqual(["Holds one 1st-level spell of the caster's"]);
  expect(cast({ target: { abilities: { int: 4 } } }).runs).toBe(false);
});
spell("Implosion", (cast) => {
  expect(cast().target.status).toBe("dead");
  expect(cast({ target: { subtypes: ["incorporeal"] } }).target.status).not.toBe("dead");
  const withstood = cast({ saves: true });
  withstood.saves = false;
  expect(withstood.wait(1).trigger().target.status).not.toBe("dead");
  expect(
    withstood
      .wait(1)
      .trigger({ targets: ["rival"] })
      .see("rival").status,
  ).toBe("dead");
  expect(withstood.wait(2).runs).toBe(false);
});
spell("Imprisonment", (cast) => {
  const entombed = cast().wait(1_000_000);
  expect([entombed.target.speed, entombed.alsoCast("Lightning Bolt").lost()]).toEqual([0, 0]);
  const speed = (variant) =>
    cast({ target: { saves: { will: 15 } }, cast: { variant, rolls: { "save:target": 17 } } }).target.speed;
  expect([speed(undefined), speed("name and life known")]).toEqual([30, 0]);
});
spell("Incendiary Cloud", (cast) => {
  expect([cast().lost(), cast({ saves: true }).wait(1).trigger().lost()]).toEqual([24, 24]);
});

function inflicts(cast, atTwentieth, saved = Math.floor(atTwentieth / 2)) {
  expect([cast({ level: 20 }).lost(), cast({ level: 20, saves: true }).lost()]).toEqual([atTwentieth, saved]);
  expect(cast({ level: 20, target: undead, before: [wounded()] }).lost()).toBe(300 - atTwentieth);
}
spell("Inflict Critical Wounds", (cast) => inflicts(cast, 52));
spell("Inflict Critical Wounds, Mass", (cast) => inflicts(cast, 52));
spell("Inflict Light Wounds", (cast) => inflicts(cast, 13));
spell("Inflict Light Wounds, Mass", (cast) => inflicts(cast, 28));
spell("Inflict Minor Wounds", (cast) => inflicts(cast, 1, 0));
spell("Inflict Moderate Wounds", (cast) => inflicts(cast, 26));
spell("Inflict Moderate Wounds, Mass", (cast) => inflicts(cast, 36));
spell("Inflict Serious Wounds", (cast) => inflicts(cast, 39));
spell("Inflict Serious Wounds, Mass", (cast) => inflicts(cast, 44));

spell("Insanity", (cast) => {
  expect(cast().wait(1_000_000).alsoCast("Remove Curse").target.conditions).toEqual(["confused"]);
  expect(cast({ saves: true }).target.conditions).toEqual([]);
});
spell("Invisibility", (cast) => {
  const unseen = cast({ cast: { targets: [] } });
  expect([unseen.caster.missChance, unseen.play(shoots("caster")).caster.missChance]).toEqual([50, 0]);
});
spell("Invisibility Purge", (cast) => {
  const purge = cast({ before: [rivalCasts("Invisibility")] });
  expect([purge.trigger().target.conditions, purge.wait(1).target.conditions]).toEqual([[], ["invisible"]]);
});
spell("Invisibility Sphere", (cast) => {
  const after = (targets) => cast({ cast: { targets } }).play(shoots("caster")).target.conditions;
  expect([after(["caster", "target"]), after(["target", "caster"])]).toEqual([[], ["invisible"]]);
});
spell("Invisibility, Greater", (cast) => {
  expect(cast({ cast: { targets: [] } }).play(shoots("caster")).caster.conditions).toEqual(["invisible"]);
});
spell("Invisibility, Mass", (cast) => {
  const group = cast(both);
  expect([group.target.conditions, group.play(shoots("caster")).target.conditions]).toEqual([["invisible"], []]);
});
spell("Iron Body", (cast) => {
  const iron = cast();
  expect(iron.caster).toMatchObject({ speed: 15, abilities: { str: 16, dex: 4 } });
  for (const kind of ["weapon", "fire", "electricity"]) iron.hit(20, { target: "caster", kind });
  expect(iron.lost("caster")).toBe(15);
});
spell("Irresistible Dance", (cast) => {
  const dancing = cast({ saves: true, target: { armor: { shield: 2 } } });
  expect(dancing.target).toMatchObject({ saves: { ref: -10 }, armorClass: { normal: 6 } });
  expect([dancing.wait(4).runs, dancing.wait(1).runs]).toEqual([true, false]);
});
spell("Lightning Bolt", (cast) => {
  expect([cast({ level: 7 }).lost(), cast({ level: 15 }).lost(), cast({ saves: true }).lost()]).toEqual([42, 60, 30]);
});
spell("Limited Wish", (cast) => {
  expect(cast().story).toContain("The target fares as the caster asks, within the spell's power.");
  expect(cast({ before: [rivalCasts("Insanity")], cast: { variant: "undo harm" } }).target.conditions).toEqual([]);
  const jinxed = cast({ cast: { variant: "-7 on its next save" } });
  expect([jinxed.target.saves.ref, jinxed.alsoCast("Lightning Bolt").target.saves.ref]).toEqual([-7, 0]);
  expect(cast({ cast: { targets: [] } }).wait(1).runs).toBe(false);
});
spell("Longstrider", (cast) => expect(cast().caster.speed).toBe(40));
spell("Lullaby", (cast) => {
  expect(cast().does()).toContain("-2 Will against sleep");
  expect(cast().target.saves.will).toBe(0);
});
spell("Legend Lore", (cast) => expect(cast().wait(1).runs).toBe(false));
