import { expect } from "vitest";
import { construct, rivalCasts, spell, suffers, undead } from "./kit.js";

const day = 14_400;
const animal = { creatureType: "animal", abilities: { int: 2 } };
const wound = { type: "damage", target: "target", amount: 100 };

spell("Call Lightning", (cast) => {
  expect(cast({ cast: { variant: "outdoors in a storm" } }).lost()).toBe(30);
  const bolts = cast({ level: 2 }).trigger();
  expect([bolts.lost(), bolts.runs]).toEqual([36, false]);
});

spell("Call Lightning Storm", (cast) => {
  const storm = cast({ level: 20, saves: true });
  expect([storm.lost(), storm.caster.effects[0].usesLeft]).toEqual([15, 14]);
});

spell("Calm Animals", (cast) => {
  const calm = cast({ level: 2, saves: true, target: animal, others: { b: animal, c: animal } });
  expect(["target", "b", "c"].map((id) => calm.does(id).includes("no attacks"))).toEqual([true, true, false]);
  expect([calm.hit(1).does(), calm.runs]).toEqual([[], true]);
});

spell("Calm Emotions", (cast) => {
  const calm = cast({ others: { b: {} }, before: [rivalCasts("Bless"), suffers("shaken"), suffers("confused")] });
  expect(calm.target).toMatchObject({ conditions: [], attackBonus: { melee: 0 } });
  expect(calm.hit(1, { target: "b" }).target).toMatchObject({ conditions: ["shaken"], attackBonus: { melee: -1 } });
});

spell("Cat's Grace", (cast) => expect(cast().target.armorClass.normal).toBe(12));
spell("Cat's Grace, Mass", (cast) => expect(cast({ others: { b: {} } }).see("b").abilities.dex).toBe(14));

spell("Cause Fear", (cast) => {
  expect([3, 4].map((rounds) => cast().wait(rounds).target.conditions)).toEqual([["frightened"], []]);
  expect(cast({ saves: true }).target.conditions).toEqual(["shaken"]);
  expect(cast({ target: { level: 6 } }).target.conditions).toEqual([]);
});

spell("Chain Lightning", (cast) => {
  const chain = cast({ level: 11, others: { b: {} } });
  expect([chain.lost(), chain.lost("b")]).toEqual([66, 33]);
  expect(cast({ level: 1, others: { b: {}, c: {} } }).refused).toBe("invalid");
});

spell("Chaos Hammer", (cast) => {
  const hammer = (sheet: object, saves = false) => cast({ target: sheet, saves });
  expect(hammer({ alignment: "LN" }).wait(5).target).toMatchObject({ hp: 460, speed: 15 });
  expect(hammer({ alignment: "LN" }, true).target).toMatchObject({ hp: 480, speed: 30 });
  expect(hammer({ alignment: "LE", creatureType: "outsider" }).lost()).toBe(60);
  expect([hammer({}).lost(), hammer({}, true).lost(), hammer({ alignment: "CG" }).lost()]).toEqual([20, 10, 0]);
  expect(cast({ target: { alignment: "LN" }, before: [rivalCasts("Freedom of Movement")] }).target).toMatchObject({
    hp: 460,
    speed: 30,
  });
});

spell("Charm Monster, Mass", (cast) => {
  const charm = cast({ target: { level: 30 }, others: { b: {} } });
  expect([charm.does().length, charm.does("b").length]).toEqual([1, 0]);
});

spell("Charm Person", (cast) => {
  const charmed = (variant?: string) => cast({ cast: { variant, rolls: { "save:target": 16 } } }).runs;
  expect([charmed(), charmed("threatened"), cast({ target: animal }).runs]).toEqual([true, false, false]);
});

spell("Chill Metal", (cast) => {
  const metal = cast();
  expect([metal.lost(), ...Array.from({ length: 7 }, () => metal.wait(1).lost())]).toEqual([
    0, 4, 12, 20, 28, 32, 32, 32,
  ]);
  expect(
    cast({ cast: { variant: "little metal" } })
      .wait(10)
      .lost(),
  ).toBe(8);
  expect(cast({ saves: true }).wait(10).lost()).toBe(0);
});

spell("Chill Touch", (cast) => {
  expect(cast().target).toMatchObject({ hp: 494, abilities: { str: 9 } });
  expect(cast({ saves: true }).target).toMatchObject({ hp: 494, abilities: { str: 10 } });
  expect(cast({ target: undead }).wait(13).target).toMatchObject({ hp: 500, conditions: ["turned"] });
});

spell("Circle of Death", (cast) => {
  const circle = cast({ level: 3, target: { level: 8 }, others: { b: {}, c: { level: 7 } } });
  expect(["target", "b", "c"].map((id) => circle.see(id).status)).toEqual(["up", "dead", "dead"]);
  expect(cast({ target: { level: 9 } }).target.status).toBe("up");
});

spell("Clenched Fist", (cast) => {
  expect(cast().trigger().target).toMatchObject({ hp: 481, conditions: ["stunned"] });
  expect(cast({ target: construct }).trigger().target).toMatchObject({ hp: 481, conditions: [] });
});

spell("Cloak of Chaos", (cast) => {
  const cloak = cast({
    others: { knight: { alignment: "LG", attacks: [{ name: "Sword", bonuses: [20], damage: "1d8" }] } },
    cast: { targets: ["target"] },
  });
  expect(cloak.target).toMatchObject({ armorClass: { touch: 14 }, saves: { will: 4 }, spellResistance: 0 });
  expect(cloak.does()).toContain("spell resistance 25 against lawful or lawful creature");
  expect(cloak.play({ type: "attack", by: "knight", target: "target" }).see("knight").conditions).toEqual(["confused"]);
});

spell("Clone", (cast) => expect(cast().story).toContain("level lost"));

spell("Cloudkill", (cast) => {
  expect(cast({ target: { level: 3 }, saves: true }).target.status).toBe("dead");
  expect(cast().target.status).toBe("dead");
  const survivor = cast({ saves: true });
  survivor.saves = false;
  expect(survivor.trigger().target).toMatchObject({ status: "up", abilities: { con: 2 } });
  expect(cast({ target: { level: 7 }, saves: true }).target.abilities.con).toBe(8);
  expect(cast({ target: { ...undead, level: 1 } }).target.status).toBe("up");
});

spell("Color Spray", (cast) => {
  const spray = cast({ target: { level: 2 } });
  expect(spray.wait(7).target.status).toBe("unconscious");
  expect(spray.wait(1).target).toMatchObject({ status: "up", conditions: ["blinded", "stunned"] });
  expect([spray.wait(4).target.conditions, spray.wait(1).target.conditions]).toEqual([["stunned"], []]);
  expect(cast().target.conditions).toEqual(["stunned"]);
  expect(cast({ before: [suffers("blinded")] }).target.conditions).toEqual(["blinded"]);
});

spell("Command", (cast) => {
  expect(cast({ cast: { variant: "fall" } }).target.conditions).toEqual(["prone"]);
  expect(
    cast({ cast: { variant: "halt" } })
      .wait(1)
      .does(),
  ).toEqual([]);
});

spell("Command Undead", (cast) => {
  expect(cast({ saves: true, target: { ...undead, abilities: { con: null, int: 0 } } }).runs).toBe(true);
  expect(cast({ saves: true, target: undead }).runs).toBe(false);
});

spell("Command, Greater", (cast) => {
  const order = cast({ cast: { variant: "halt" } });
  order.saves = true;
  expect([order.wait(1).runs, order.wait(1).runs]).toEqual([true, false]);
});

spell("Cone of Cold", (cast) => expect([cast({ level: 20 }).lost(), cast({ saves: true }).lost()]).toEqual([90, 30]));
spell("Confusion", (cast) => expect(cast().wait(9).target.conditions).toEqual(["confused"]));
spell("Confusion, Lesser", (cast) =>
  expect([cast().target.conditions, cast().wait(1).target.conditions]).toEqual([["confused"], []]),
);

spell("Consecrate", (cast) => {
  const will = (variant?: string) => cast({ target: undead, cast: { variant } }).target.saves.will;
  expect([will(), will("at your god's altar"), will("at another god's altar"), cast().target.saves.will]).toEqual([
    -1, -2, 0, 0,
  ]);
  expect(cast({ target: undead }).trigger({ variant: "leaves" }).target.saves.will).toBe(0);
});

spell("Contagion", (cast) => {
  const sick = cast({ target: { abilities: { str: 30 } }, cast: { variant: "red ache" } });
  expect(sick.target.abilityDamage.str).toBe(6);
  const ill = [true, false, true, true].map(
    (saves) => Object.assign(sick, { saves }).wait(day).target.affectedBy.length,
  );
  expect([ill, sick.target.abilityDamage.str]).toEqual([[1, 1, 1, 0], 12]);
  expect(cast({ cast: { variant: "blinding sickness" } }).target).toMatchObject({
    conditions: ["blinded"],
    abilities: { str: 6 },
  });
  expect(cast({ cast: { variant: "slimy doom" } }).target).toMatchObject({
    abilityDamage: { con: 3 },
    abilityDrain: { con: 1 },
  });
  expect(cast({ cast: { variant: "shakes" }, saves: true }).target.affectedBy).toEqual([]);
});

spell("Contingency", (cast) => expect(cast().casts("Contingency", {}).caster.effects).toHaveLength(1));

spell("Control Water", (cast) => {
  const water = { subtypes: ["water"] };
  expect(
    [cast({ target: water }), cast(), cast({ target: water, cast: { variant: "raise" } })].map(
      ({ target }) => target.speed,
    ),
  ).toEqual([15, 30, 30]);
  expect(cast({ target: water, before: [rivalCasts("Freedom of Movement")] }).target.speed).toBe(30);
});

spell("Control Weather", (cast) => {
  const weather = cast({ cast: { targets: [], variant: "by a druid" } });
  expect([weather.wait(96 * 600 - 1).runs, weather.wait(1).runs]).toEqual([true, false]);
});

spell("Control Winds", (cast) => expect(cast().trigger({ variant: "checked" }).target.conditions).toEqual(["checked"]));
spell("Creeping Doom", (cast) => expect(cast({ cast: { targets: [] } }).wait(100).runs).toBe(false));

spell("Crushing Despair", (cast) =>
  expect(cast().target).toMatchObject({ saves: { fort: -2 }, attackBonus: { melee: -2 } }),
);
spell("Crushing Hand", (cast) => expect(cast().trigger().target).toMatchObject({ hp: 476, conditions: ["grappling"] }));

/** What a caster of level 20 heals, and what an undead that saves takes. */
const cure =
  (points: number): Parameters<typeof spell>[1] =>
  (cast) => {
    expect(cast({ level: 20, before: [wound] }).lost()).toBe(100 - points);
    expect(cast({ level: 20, target: undead, saves: true }).lost()).toBe(Math.floor(points / 2));
    expect(cast({ target: construct, before: [wound] }).lost()).toBe(100);
  };

spell("Cure Minor Wounds", cure(1));
spell("Cure Light Wounds", cure(13));
spell("Cure Moderate Wounds", cure(26));
spell("Cure Serious Wounds", cure(39));
spell("Cure Critical Wounds", cure(52));
spell("Cure Light Wounds, Mass", cure(28));
spell("Cure Moderate Wounds, Mass", cure(36));
spell("Cure Serious Wounds, Mass", cure(44));
spell("Cure Critical Wounds, Mass", cure(52));
