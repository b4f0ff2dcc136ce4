import { expect } from "vitest";
import { construct, rivalCasts, spell, suffers, undead } from "./kit.js";

const killed = { type: "damage", target: "target", amount: 600 };
const outsider = { creatureType: "outsider" };
const sapped = (ability, amount, drain = false) => ({
  type: "ability.damage",
  target: "target",
  ability,
  amount,
  drain,
});
const as = (variant, more = {}) => ({ cast: { variant }, ...more });
const binding = (most) => (cast) => {
  expect(cast({ target: { ...outsider, level: most } }).story).toContain("drawn into the trap");
  for (const setting of [{ target: { ...outsider, level: most + 1 } }, { target: outsider, saves: true }, {}])
    expect(cast(setting).story).not.toContain("drawn into the trap");
};
const ward = (foe, other) => (cast) => {
  const dealt = (alignment) => {
    const scene = cast({ others: { mage: {} }, cast: { targets: ["target"] } });
    scene.play({ type: "character.edit", id: "rival", alignment }).alsoCast("Fireball");
    return JSON.stringify(scene.events).includes("Protection from");
  };
  expect([dealt(foe), dealt(other)]).toEqual([true, false]);
  expect(cast().does().join()).toMatch(/\+2 Armor Class \(deflection\) against/);
};

spell("Permanency", (cast) => expect(cast({ cast: { targets: [] } }).refused).toBe("invalid"));
spell("Phantasmal Killer", (cast) => {
  expect(cast().target.status).toBe("dead");
  expect(cast({ saves: true }).lost()).toBe(0);
  expect(cast({ target: { saves: { fort: 50 } }, cast: { rolls: { "save:target": 2 } }, saves: true }).lost()).toBe(18);
  expect(cast({ target: undead }).lost()).toBe(0);
});
spell("Planar Binding", binding(12));
spell("Planar Binding, Greater", binding(18));
spell("Planar Binding, Lesser", binding(6));
spell("Poison", (cast) => {
  const scene = cast({ target: { abilities: { con: 30 } }, caster: { abilities: { int: 30, wis: 18 } } });
  expect(JSON.stringify(scene.events)).toMatch(/\[5,"half the caster level".{0,12}\[4,"Wis bonus"/);
  expect(scene.wait(9).target.abilities.con).toBe(20);
  expect(scene.wait(1).target.abilities.con).toBe(10);
  const lucky = cast({ target: { abilities: { con: 30 } }, saves: true });
  lucky.saves = false;
  expect(lucky.wait(10).target.abilities.con).toBe(20);
});
spell("Polar Ray", (cast) => expect(cast({ level: 17 }).lost()).toBe(102));
spell("Polymorph", (cast) => {
  expect(cast({ before: [{ ...killed, amount: 20 }] }).lost()).toBe(15);
  expect(cast({ target: undead }).runs).toBe(false);
});
spell("Polymorph Any Object", (cast) => {
  const scene = cast(as("factor 2"));
  expect([scene.wait(599).runs, scene.wait(1).runs]).toEqual([true, false]);
  expect(cast(as("factor 9")).wait(500_000).runs).toBe(true);
  expect(cast({ saves: true }).runs).toBe(false);
});
spell("Power Word Blind", (cast) => {
  const blind = (hp, rounds) => cast({ target: { hp } }).wait(rounds).target.conditions.includes("blinded");
  expect([blind(200, 4), blind(101, 5), blind(100, 49), blind(51, 50), blind(50, 9999), blind(201, 1)]).toEqual([
    true,
    false,
    true,
    false,
    true,
    false,
  ]);
});
spell("Power Word Kill", (cast) =>
  expect([100, 101].map((hp) => cast({ target: { hp } }).target.status)).toEqual(["dead", "up"]),
);
spell("Power Word Stun", (cast) => {
  const stunned = (hp, rounds) => cast({ target: { hp } }).wait(rounds).target.conditions.includes("stunned");
  expect([stunned(150, 3), stunned(101, 4), stunned(100, 7), stunned(51, 8), stunned(50, 15), stunned(151, 1)]).toEqual(
    [true, false, true, false, true, false],
  );
});
spell("Prayer", (cast) => {
  const scene = cast({ others: { foe: {} }, cast: { targets: ["caster", "target", "foe"], allies: ["target"] } });
  expect(["caster", "target", "foe"].map((id) => scene.see(id).saves.will)).toEqual([1, 1, -1]);
  expect(cast().does()).toContain("+1 Attack rolls (luck)");
  expect(cast(as("foes")).does()).toContain("-1 Attack rolls");
});
spell("Prismatic Sphere", (cast) => {
  const scene = cast({ level: 17 });
  expect([scene.wait(799).target.conditions, scene.wait(1).target.conditions]).toEqual([["blinded"], []]);
});
spell("Prismatic Spray", (cast) => {
  const struck = (face, more = {}) => cast({ cast: { rolls: { "chance:target": face } }, ...more });
  expect([1, 2, 3].map((face) => struck(face).lost())).toEqual([20, 40, 80]);
  expect(struck(4).target.status).toBe("dead");
  expect(struck(4, { saves: true }).target.abilities.con).toBe(4);
  expect(struck(5, { target: { level: 9 } }).target.conditions).toEqual(["petrified"]);
  expect(struck(6).wait(8).target.conditions).toEqual(["confused"]);
  expect(struck(8).story.match(/another plane/g)).toHaveLength(2);
  expect(cast(as("yellow", { saves: true })).lost()).toBe(40);
});
spell("Prismatic Wall", (cast) => {
  expect([7, 8].map((level) => cast({ target: { level } }).target.conditions)).toEqual([["blinded"], []]);
  const crossed = cast({ saves: true }).trigger();
  expect([crossed.target.abilities.con, crossed.lost()]).toEqual([4, 70]);
  expect(cast().trigger().target.status).toBe("dead");
  expect(
    cast()
      .trigger({ targets: ["caster"] })
      .lost("caster"),
  ).toBe(0);
});
spell("Produce Flame", (cast) => {
  const scene = cast({ cast: { targets: [] } }).trigger();
  expect(scene.lost()).toBe(11);
  expect([scene.wait(89).runs, scene.wait(1).runs]).toEqual([true, false]);
  expect(
    cast({ cast: { targets: [] } })
      .wait(95)
      .trigger().runs,
  ).toBe(false);
});
spell("Protection from Arrows", (cast) => {
  expect(cast({ level: 12 }).does()).toEqual(["damage reduction 10/magic against ranged, for 100 points"]);
  expect(cast().hit(15, { kind: "weapon" }).lost()).toBe(15);
});
spell("Protection from Chaos", ward("CN", "LN"));
spell("Protection from Energy", (cast) => {
  const scene = cast(as("fire", { level: 15 })).hit(130, { kind: "fire" });
  expect([scene.lost(), scene.runs]).toEqual([10, false]);
});
spell("Protection from Evil", ward("NE", "NG"));
spell("Protection from Good", ward("NG", "NE"));
spell("Protection from Law", ward("LN", "CN"));
spell("Protection from Spells", (cast) => {
  expect(cast().does()).toEqual(["+8 Saves (resistance) against spell"]);
  expect(cast({ level: 11, others: { a: {}, b: {} } }).refused).toBe("invalid");
});
spell("Pyrotechnics", (cast) => {
  expect([4, 5].map((rounds) => cast().wait(rounds).target.conditions)).toEqual([["blinded"], []]);
  expect([14, 15].map((rounds) => cast(as("smoke")).wait(rounds).target.abilities.str)).toEqual([6, 10]);
  expect(
    [4, 5].map((rounds) => cast(as("smoke")).trigger({ variant: "leaves" }).wait(rounds).target.abilities.dex),
  ).toEqual([6, 10]);
  expect(cast(as("fire creature")).lost()).toBe(10);
});
spell("Quench", (cast) => {
  expect(cast({ level: 20, target: { creatureType: "elemental", subtypes: ["fire"] } }).lost()).toBe(90);
  const scene = cast({ level: 15, before: [rivalCasts("Heat Metal")] });
  expect([scene.story, scene.target.affectedBy]).toEqual([expect.stringContaining("Heat Metal"), []]);
  expect(cast().lost()).toBe(0);
});
spell("Rage", (cast) =>
  expect(cast().target).toMatchObject({
    abilities: { str: 12, con: 12 },
    saves: { will: 1 },
    armorClass: { normal: 8 },
  }),
);
spell("Rainbow Pattern", (cast) => {
  const scene = cast({ target: { level: 13 }, others: { small: { level: 12 } } });
  expect([scene.target.conditions, scene.see("small").conditions]).toEqual([[], ["fascinated"]]);
  scene.saves = true;
  expect(scene.trigger({ targets: ["small"] }).see("small").conditions).toEqual([]);
});
spell("Raise Dead", (cast) => {
  expect(cast({ before: [killed, { type: "wait", days: 9 }] }).target).toMatchObject({ status: "up", hp: 5 });
  expect(cast({ before: [killed], target: { ...outsider, subtypes: ["native"] } }).target.status).toBe("up");
  for (const setting of [
    { before: [killed, { type: "wait", days: 10 }] },
    { before: [rivalCasts("Finger of Death")] },
    { before: [killed], target: outsider },
  ])
    expect(cast(setting).target.status).toBe("dead");
});
spell("Ray of Enfeeblement", (cast) =>
  expect([20, 10].map((str) => cast({ level: 14, target: { abilities: { str } } }).target.abilities.str)).toEqual([
    9, 1,
  ]),
);
spell("Ray of Exhaustion", (cast) => {
  expect(cast().target.conditions).toEqual(["exhausted"]);
  expect(cast({ saves: true }).target.conditions).toEqual(["fatigued"]);
  expect(cast({ saves: true, before: [suffers("fatigued")] }).target.conditions).toEqual(["exhausted"]);
  expect(cast().wait(100).target.conditions).toEqual([]);
});
spell("Ray of Frost", (cast) => expect(cast().lost()).toBe(3));
spell("Reduce Animal", (cast) =>
  expect(
    ["huge", "tiny"].map((size) => cast({ target: { creatureType: "animal", size } }).target.abilities.dex),
  ).toEqual([12, 10]),
);
spell("Reduce Person", (cast) => {
  expect(cast({ saves: true }).target).toMatchObject({ abilities: { str: 8, dex: 12 }, armorClass: { normal: 12 } });
  expect(cast(as("unwilling", { saves: true })).runs).toBe(false);
  expect(cast({ before: [rivalCasts("Enlarge Person")] }).target.affectedBy).toEqual([]);
});
spell("Reduce Person, Mass", (cast) => {
  const scene = cast({ others: { ghoul: undead, friend: {} } });
  expect(["ghoul", "friend"].map((id) => scene.see(id).abilities.str)).toEqual([10, 8]);
});
spell("Regenerate", (cast) => {
  const scene = cast({
    before: [{ ...killed, amount: 100 }, { ...killed, amount: 200, kind: "nonlethal" }, suffers("exhausted")],
  });
  expect([scene.lost(), scene.target.nonlethal ?? 0, scene.target.conditions]).toEqual([58, 0, []]);
});
spell("Reincarnate", (cast) => {
  const scene = cast({ before: [killed], cast: { rolls: { "chance:target": 14 } } });
  expect([scene.target.hp, scene.story]).toEqual([500, expect.stringContaining("an elf")]);
  expect(cast({ before: [killed, { type: "wait", days: 8 }] }).target.status).toBe("dead");
});
spell("Remove Blindness/Deafness", (cast) => {
  const before = [suffers("blinded"), suffers("deafened")];
  expect(cast(as("deafness", { before })).target.conditions).toEqual(["blinded"]);
  expect(cast({ before }).target.conditions).toEqual(["deafened"]);
});
spell("Remove Curse", (cast) => {
  const blighted = { target: { alignment: "NG" }, before: [rivalCasts("Unholy Blight"), suffers("shaken")] };
  expect(cast(blighted).target.conditions).toEqual(["shaken"]);
  const left = (level, curse) => cast({ level, before: [rivalCasts(curse)] }).target.affectedBy.length;
  expect([
    left(19, "Mark of Justice"),
    left(20, "Mark of Justice"),
    left(20, "Geas/Quest"),
    left(5, "Geas, Lesser"),
  ]).toEqual([1, 0, 1, 0]);
});
spell("Remove Disease", (cast) => {
  const scene = cast({ before: [rivalCasts("Contagion", { variant: "filth fever" })] });
  expect([scene.story, scene.target.affectedBy]).toEqual([expect.stringContaining("Contagion"), []]);
});
spell("Remove Fear", (cast) => {
  const scene = cast({ before: [suffers("frightened")] });
  expect([scene.target.conditions, scene.wait(100).target.conditions]).toEqual([[], ["frightened"]]);
  expect(cast().play(suffers("shaken")).target.conditions).toEqual(["shaken"]);
  expect(cast().does()).toContain("+4 Saves (morale) against fear");
});
spell("Remove Paralysis", (cast) => {
  const before = [suffers("paralyzed")];
  expect(cast({ before }).target.conditions).toEqual([]);
  expect(cast({ before, others: { friend: {} } }).target.conditions).toEqual(["paralyzed"]);
});
spell("Repel Vermin", (cast) => {
  const crossing = (level, saves) =>
    cast({ target: { creatureType: "vermin", level }, saves, cast: { targets: [] } })
      .trigger()
      .lost();
  expect([crossing(4, true), crossing(3, true), crossing(4, false)]).toEqual([12, 0, 0]);
});
spell("Resilient Sphere", (cast) => {
  expect(cast().alsoCast("Fireball").hit(9, { kind: "weapon" }).lost()).toBe(0);
  expect(cast().alsoCast("Dispel Magic").runs).toBe(false);
  expect(cast({ saves: true }).runs).toBe(false);
});
spell("Resist Energy", (cast) =>
  expect([6, 7, 11, 20].map((level) => cast(as("cold", { level })).hit(40, { kind: "cold" }).lost())).toEqual([
    30, 20, 10, 10,
  ]),
);
spell("Resistance", (cast) => expect(cast().target.saves).toEqual({ fort: 1, ref: 1, will: 1 }));
spell("Restoration", (cast) => {
  const before = [
    sapped("str", 3),
    sapped("dex", 2, true),
    sapped("wis", 2, true),
    suffers("exhausted"),
    rivalCasts("Enervation"),
  ];
  expect(cast(as("dex", { before })).target).toMatchObject({ abilities: { str: 10, dex: 10, wis: 8 }, affectedBy: [] });
});
spell("Restoration, Greater", (cast) => {
  const before = [sapped("str", 3), sapped("wis", 2, true), suffers("confused"), rivalCasts("Touch of Idiocy")];
  expect(cast({ before }).target).toMatchObject({ abilities: { str: 10, int: 10, wis: 10 }, conditions: [] });
});
spell("Restoration, Lesser", (cast) => {
  expect(cast(as("wis", { before: [sapped("wis", 6), suffers("exhausted")] })).target).toMatchObject({
    abilities: { wis: 8 },
    conditions: ["fatigued"],
  });
  expect(cast(as("str", { before: [sapped("str", 2), rivalCasts("Ray of Enfeeblement")] })).target.abilities.str).toBe(
    8,
  );
});
spell("Resurrection", (cast) => {
  expect(cast({ before: [rivalCasts("Finger of Death"), { type: "wait", days: 300 }] }).target).toMatchObject({
    status: "up",
    hp: 500,
  });
  expect(cast({ before: [killed], target: construct }).target.status).toBe("dead");
  expect(cast({ before: [rivalCasts("Destruction")] }).target.status).toBe("dead");
});
spell("Reverse Gravity", (cast) => {
  expect(cast({ saves: true }).does()).toEqual(["Has fallen upward"]);
  expect(cast(as("handhold", { saves: true })).does()).toEqual([]);
});
spell("Righteous Might", (cast) => {
  expect(cast().caster).toMatchObject({ abilities: { str: 18, con: 14 }, armorClass: { normal: 13 } });
  expect([11, 12, 15, 20].map((level) => cast(as("negative", { level })).does("caster").at(-1))).toEqual(
    [5, 10, 15, 15].map((points) => `damage reduction ${points}/good`),
  );
});
spell("Rusting Grasp", (cast) => {
  expect(
    cast(as("ferrous creature", { level: 20 }))
      .trigger()
      .lost(),
  ).toBe(66);
  expect(cast(as("metal armor", { before: [rivalCasts("Mage Armor")] })).does()).toContain("-6 Armor Class (armor)");
  expect(cast().lost()).toBe(0);
});
