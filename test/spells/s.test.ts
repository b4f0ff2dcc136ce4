import { expect } from "vitest";
import { construct, rivalCasts, spell, suffers, undead } from "./kit.js";

const nobody = { cast: { targets: [] } };
const day = 14_400;

spell("Scare", (cast) => {
  const scene = cast({ others: { big: { level: 6 } } });
  expect([scene.target.conditions, scene.see("big").conditions]).toEqual([["frightened"], []]);
  expect(scene.wait(9).target.conditions).toEqual(["frightened"]);
  expect(scene.wait(1).target.conditions).toEqual([]);
  expect(cast({ saves: true, target: { saves: { will: 20 } } }).target.conditions).toEqual(["shaken"]);
});
spell("Scintillating Pattern", (cast) => {
  const scene = cast({ level: 20, others: { mid: { level: 7 }, big: { level: 13 } } });
  expect([scene.target.status, scene.see("big").conditions]).toEqual(["unconscious", []]);
  expect(scene.wait(4).target).toMatchObject({ status: "up", conditions: expect.arrayContaining(["stunned"]) });
  expect(scene.see("mid").conditions).toEqual(["confused"]);
  expect(scene.wait(4).target.conditions).toEqual(["confused"]);
  expect(scene.wait(4).target.conditions).toEqual([]);
  expect(cast({ before: [suffers("blinded")] }).target.conditions).toEqual(["blinded"]);
});
spell("Scorching Ray", (cast) => {
  const thrice = { targets: ["target", "target", "target"] };
  expect(cast({ level: 11, cast: thrice }).lost()).toBe(72);
  expect(cast({ level: 10, cast: thrice }).refused).toBe("invalid");
});
const scries = (cast) => {
  // DC 24 or 27, against 19 + 8.
  const watched = (variant) =>
    cast({ saves: true, target: { saves: { will: 8 } }, cast: { variant, rolls: { "save:target": 19 } } }).story;
  expect(watched("met")).toContain("again for a day");
  expect(watched("familiar with a body part")).not.toContain("again for a day");
};
spell("Scrying", scries);
spell("Scrying, Greater", scries);
spell("Sculpt Sound", (cast) => {
  expect(cast().does()).not.toContain("no speech");
  expect(cast({ cast: { variant: "garbled voice" } }).does()).toContain("no speech");
});
spell("Searing Light", (cast) => {
  expect([{}, undead, construct].map((target) => cast({ level: 12, target }).lost())).toEqual([40, 60, 30]);
  expect(cast({ target: undead, cast: { variant: "undead harmed by light" } }).lost()).toBe(80);
});
spell("Sepia Snake Sigil", (cast) => {
  const scene = cast(nobody).hit(503).trigger();
  expect([scene.runs, scene.wait(14 * day - 1).lost(), scene.does()]).toEqual([
    false,
    503,
    expect.arrayContaining(["unconscious"]),
  ]);
  expect(
    cast(nobody)
      .trigger()
      .wait(14 * day).target.status,
  ).toBe("up");
});
spell("Sequester", (cast) => {
  const corpse = { before: [{ type: "damage", target: "target", amount: 600 }] };
  expect(cast(corpse).target).toMatchObject({ status: "dead", conditions: ["invisible"] });
  const scene = cast();
  expect(scene.target).toMatchObject({ status: "unconscious", conditions: ["invisible"] });
  expect(scene.alsoCast("Scrying, Greater").story).toContain("immune to divination");
});
const realTo = (percent) => (cast) => {
  expect(cast().story).toContain("for real");
  expect(cast({ saves: true }).story).toContain(`${percent}% real`);
};
spell("Shades", realTo(80));
spell("Shadow Conjuration", realTo(20));
spell("Shadow Conjuration, Greater", realTo(60));
spell("Shadow Evocation", (cast) => {
  const fireball = { variant: "Fireball" };
  expect([cast({ cast: fireball }).lost(), cast({ cast: fireball, saves: true }).lost()]).toEqual([60, 6]);
  const bolt = cast({ cast: { variant: "Lightning Bolt" } });
  expect([bolt.lost(), bolt.runs]).toEqual([60, false]);
  expect(cast({ cast: { variant: "Ice Storm" } }).lost()).toBe(30);
});
spell("Shadow Evocation, Greater", (cast) => {
  expect(cast({ level: 15, saves: true, cast: { variant: "Cone of Cold" } }).lost()).toBe(27);
});
spell("Shadow Walk", (cast) => {
  const scene = cast();
  expect(scene.target.conditions).toEqual([]);
  expect([scene.trigger().target.conditions, scene.runs]).toEqual([["fatigued"], false]);
});
spell("Shambler", (cast) => {
  expect(cast(nobody).wait(7 * day).runs).toBe(false);
  expect(cast({ cast: { targets: [], variant: "guard duty" } }).wait(200 * day).runs).toBe(true);
});
spell("Shapechange", (cast) => expect(cast().does("caster").join()).toContain("+10 on Disguise"));
spell("Shatter", (cast) => {
  expect(cast().lost()).toBe(0);
  expect(cast({ level: 12, target: construct, cast: { variant: "crystalline" } }).lost()).toBe(60);
  expect(cast({ saves: true, cast: { variant: "crystalline" } }).lost()).toBe(30);
});
spell("Shield", (cast) => {
  const scene = cast().alsoCast("Magic Missile", { targets: ["caster"] });
  expect([scene.lost("caster"), scene.does("caster")[0]]).toEqual([0, "+4 Armor Class (shield)"]);
});
spell("Shield of Faith", (cast) => {
  expect([5, 6, 20].map((level) => cast({ level }).does()[0].slice(0, 2))).toEqual(["+2", "+3", "+5"]);
});
spell("Shield of Law", (cast) => {
  const scene = cast({
    others: { foe: { alignment: "CN", attacks: [{ name: "Claw", bonuses: [5], damage: "1d4" }] } },
    cast: { targets: ["target"] },
  });
  expect(scene.target.saves.will).toBe(4);
  expect(scene.play({ type: "attack", by: "foe", target: "target" }).does("foe")).toContain("half speed");
  expect(scene.alsoCast("Freedom", { targets: ["foe"] }).does("foe")).toEqual([]);
});
spell("Shield Other", (cast) => {
  const scene = cast().hit(20);
  expect([scene.lost(), scene.lost("caster"), scene.target.saves.fort]).toEqual([10, 10, 1]);
});
spell("Shocking Grasp", (cast) => expect([3, 9].map((level) => cast({ level }).lost())).toEqual([18, 30]));
spell("Shout", (cast) => {
  const scene = cast();
  expect([scene.lost(), scene.wait(11).target.conditions, scene.wait(1).target.conditions]).toEqual([
    30,
    ["deafened"],
    [],
  ]);
  expect(cast({ saves: true }).target).toMatchObject({ hp: 485, conditions: [] });
  expect(cast({ level: 20, cast: { variant: "crystalline" } }).lost()).toBe(90);
  expect(cast({ target: { hp: 5 } }).target).toMatchObject({ status: "dead", conditions: [], affectedBy: [] });
  expect(cast({ before: [rivalCasts("Silence")] }).target).toMatchObject({ hp: 500, conditions: [] });
});
spell("Shout, Greater", (cast) => {
  expect(cast().target).toMatchObject({ hp: 440, conditions: expect.arrayContaining(["stunned", "deafened"]) });
  const scene = cast({ saves: true });
  expect([scene.lost(), scene.wait(11).target.conditions, scene.wait(1).target.conditions]).toEqual([
    30,
    ["deafened"],
    [],
  ]);
});
spell("Silence", (cast) => {
  expect(cast({ saves: true }).does()).toEqual([]);
  const scene = cast({ ...nobody, saves: true }).trigger();
  expect(scene.does()).toContain("no speech");
  expect([scene.trigger({ variant: "leaves" }).does(), scene.runs]).toEqual([[], true]);
});
spell("Slay Living", (cast) => {
  expect(cast().target.status).toBe("dead");
  expect(cast({ saves: true }).lost()).toBe(28);
  expect(cast({ target: undead }).lost()).toBe(0);
});
spell("Sleep", (cast) => {
  const scene = cast({ target: { level: 2 }, others: { big: { level: 3 } } });
  expect([scene.target.conditions, scene.see("big").conditions]).toEqual([["asleep"], []]);
  expect(scene.hit(1).target.conditions).toEqual([]);
});
spell("Sleet Storm", (cast) => {
  const scene = cast();
  expect(scene.target.speed).toBe(15);
  expect(scene.trigger({ variant: "leaves" }).target.speed).toBe(30);
});
spell("Slow", (cast) => {
  expect(cast().alsoCast("Slow").target).toMatchObject({ speed: 15, saves: { ref: -1 } });
  expect(cast({ before: [rivalCasts("Haste")] }).does()).toEqual([]);
});
spell("Snare", (cast) => {
  expect(cast(nobody).trigger().target).toMatchObject({ hp: 494, speed: 0 });
  expect(cast(nobody).trigger({ variant: "no tree" }).target).toMatchObject({ hp: 500, conditions: ["entangled"] });
});
spell("Soften Earth and Stone", (cast) => {
  const scene = cast();
  expect([scene.wait(1).target.speed, scene.wait(1).target.speed]).toEqual([0, 30]);
  expect([cast({ saves: true }).target.speed, cast({ cast: { variant: "loose dirt" } }).target.speed]).toEqual([
    15, 15,
  ]);
});
spell("Solid Fog", (cast) => {
  const scene = cast({ target: { speed: 60 } });
  expect([scene.target.speed, scene.trigger({ variant: "leaves" }).target.speed]).toEqual([5, 60]);
});
spell("Song of Discord", (cast) => {
  const scene = cast().play({ type: "encounter.start", order: ["caster", "target"] });
  expect(scene.play({ type: "turn.end", rolls: { "chance:target": 50 } }).story).toContain("attacks the nearest");
});
spell("Soul Bind", (cast) => {
  // The cast itself takes a round.
  const dies = { type: "damage", target: "target", amount: 600 };
  const deadFor = (rounds) => cast({ before: [dies, { type: "wait", rounds }] }).does();
  expect([deadFor(9), deadFor(10), cast().does()]).toEqual([["cannot be raised from the dead"], [], []]);
});
spell("Sound Burst", (cast) => {
  expect(cast().target).toMatchObject({ hp: 492, conditions: ["stunned"] });
  expect(cast({ saves: true }).target).toMatchObject({ hp: 492, conditions: [] });
  expect(cast({ before: [suffers("deafened")] }).target).toMatchObject({ hp: 492, conditions: ["deafened"] });
});
spell("Spectral Hand", (cast) => {
  const scene = cast(nobody);
  expect([scene.caster.hp, scene.wait(100).caster.hp]).toEqual([496, 500]);
});
spell("Spell Immunity", (cast) => {
  const scene = cast({ level: 8, cast: { against: ["Fireball", "Cone of Cold", "Lightning Bolt"] } });
  expect(scene.alsoCast("Fireball").lost()).toBe(0);
  expect(scene.alsoCast("Lightning Bolt").lost()).toBe(60);
  expect(scene.alsoCast("Cone of Cold").lost()).toBe(150);
});
spell("Spell Immunity, Greater", (cast) => {
  const scene = cast({
    before: [rivalCasts("Spell Immunity", { against: ["Fireball"] })],
    cast: { against: ["Cone of Cold"] },
  });
  expect([scene.alsoCast("Cone of Cold").lost(), scene.alsoCast("Fireball").lost()]).toEqual([0, 60]);
});
spell("Spell Resistance", (cast) => expect(cast().does()).toEqual(["spell resistance 22"]));
spell("Spell Turning", (cast) => {
  const atCaster = { targets: ["caster"] };
  const losses = (scene) => [scene.lost("caster"), scene.lost("rival")];
  expect(losses(cast().alsoCast("Magic Missile", atCaster))).toEqual([0, 5]);
  expect(losses(cast().alsoCast("Fireball", atCaster).alsoCast("Shocking Grasp", atCaster))).toEqual([90, 0]);
  const slowed = cast().alsoCast("Slow", atCaster);
  expect([slowed.caster.speed, slowed.see("rival").speed]).toEqual([30, 15]);
  slowed.saves = true;
  expect(slowed.alsoCast("Blindness/Deafness", atCaster).see("rival").conditions).toEqual([]);
  // Ten levels: 8 are turned, and then 2 of 8.
  const worn = cast().alsoCast("Horrid Wilting", atCaster).alsoCast("Horrid Wilting", atCaster);
  expect([...losses(worn), worn.runs]).toEqual([90, 150, false]);
  const both = () => cast({ before: [rivalCasts("Spell Turning", { targets: [] })] });
  const meets = (face) => losses(both().alsoCast("Magic Missile", { ...atCaster, rolls: { "chance:caster": face } }));
  expect([70, 71, 81].map(meets)).toEqual([
    [0, 0],
    [5, 5],
    [5, 0],
  ]);
});
spell("Spellstaff", (cast) => expect(cast(nobody).wait(day).runs).toBe(true));
spell("Spike Growth", (cast) => {
  const scene = cast(nobody)
    .trigger({ targets: ["target", "target"] })
    .trigger();
  expect(scene.target).toMatchObject({ hp: 488, speed: 15 });
  expect(scene.alsoCast("Cure Minor Wounds").target.speed).toBe(30);
});
spell("Spike Stones", (cast) => {
  expect(cast({ ...nobody, saves: true }).trigger().target).toMatchObject({ hp: 492, speed: 30 });
  const scene = cast(nobody).trigger();
  expect([scene.wait(day - 1).target.speed, scene.wait(1).target.speed]).toEqual([15, 30]);
});
spell("Spiritual Weapon", (cast) => {
  const scene = cast();
  expect([scene.lost(), scene.trigger({ targets: ["target", "target"] }).lost()]).toEqual([11, 33]);
  expect(cast({ level: 20 }).lost()).toBe(13);
});
spell("Statue", (cast) => expect(cast().hit(10, { kind: "weapon" }).hit(10, { kind: "fire" }).lost()).toBe(4));
spell("Stinking Cloud", (cast) => {
  const scene = cast().wait(1);
  scene.saves = true;
  expect([scene.trigger().wait(4).target.conditions, scene.wait(1).target.conditions]).toEqual([["nauseated"], []]);
  expect([cast({ saves: true }).target.conditions, cast({ target: undead }).target.conditions]).toEqual([[], []]);
});
spell("Stone to Flesh", (cast) => {
  const before = [suffers("petrified")];
  const willing = { willing: ["target"] };
  expect(cast({ before, saves: true, cast: willing }).target).toMatchObject({ status: "up", conditions: [] });
  expect([cast({ before }).target.status, cast().target.status]).toEqual(["dead", "up"]);
});
spell("Stoneskin", (cast) => {
  const scene = cast({ level: 2 }).hit(15, { kind: "weapon", bypasses: ["adamantine"] });
  expect([scene.hit(15, { kind: "weapon" }).hit(15, { kind: "weapon" }).lost(), scene.runs]).toEqual([25, false]);
});
spell("Storm of Vengeance", (cast) => {
  const scene = cast();
  expect([2, 3, 4, 5].map(() => scene.wait(1).trigger().lost())).toEqual([6, 66, 96, 96]);
  expect(scene.target.speed).toBe(5);
  expect([scene.wait(6).runs, scene.wait(389).target.conditions, scene.wait(1).target.conditions]).toEqual([
    false,
    ["deafened"],
    [],
  ]);
  expect(cast(nobody).trigger({ variant: "hail" }).lost()).toBe(30);
});
spell("Sunbeam", (cast) => {
  const scene = cast({ level: 6 });
  expect([scene.trigger().lost(), scene.runs, scene.target.conditions]).toEqual([48, false, ["blinded"]]);
  expect(cast({ target: undead, saves: true }).lost()).toBe(30);
  expect(cast({ cast: { variant: "harmed by sunlight" } }).lost()).toBe(48);
});
spell("Sunburst", (cast) => {
  expect(cast({ saves: true }).target).toMatchObject({ hp: 482, conditions: [] });
  expect(cast({ level: 20, target: { creatureType: "ooze" } }).lost()).toBe(120);
  expect(cast({ target: undead, cast: { variant: "harmed by sunlight" } }).target.status).toBe("dead");
});

const mortal = { ...nobody, target: { hp: 100 } };
spell("Symbol of Death", (cast) => {
  const scene = cast({ ...mortal, others: { big: { hp: 51 }, small: { hp: 50 } } }).wait(day);
  scene.trigger().trigger({ targets: ["big", "small"] });
  expect(["target", "big", "small"].map((id) => scene.see(id).status)).toEqual(["dead", "up", "dead"]);
  expect(scene.runs).toBe(false);
});
spell("Symbol of Fear", (cast) => {
  const scene = cast(mortal).trigger();
  expect([scene.wait(9).target.conditions, scene.wait(1).target.conditions]).toEqual([["panicked"], []]);
  expect(cast(nobody).trigger().target.conditions).toEqual([]);
});
spell("Symbol of Insanity", (cast) => {
  const scene = cast(nobody)
    .wait(day)
    .trigger({ targets: ["target", "caster"] });
  expect([scene.wait(999).trigger({ targets: [] }).runs, scene.wait(1).runs]).toEqual([true, false]);
  expect([scene.target.conditions, scene.caster.conditions]).toEqual([["confused"], []]);
});
spell("Symbol of Pain", (cast) => {
  const scene = cast(nobody).trigger();
  expect([scene.wait(599).does().length, scene.wait(1).does()]).toEqual([2, []]);
});
spell("Symbol of Sleep", (cast) => {
  const scene = cast(nobody).trigger().hit(1);
  expect([scene.wait(1799).target.status, scene.wait(1).target.status]).toEqual(["unconscious", "up"]);
  expect(cast({ ...nobody, target: { level: 11 } }).trigger().target.status).toBe("up");
});
spell("Symbol of Stunning", (cast) => {
  const scene = cast(mortal).trigger();
  expect([scene.wait(5).target.conditions, scene.wait(1).target.conditions]).toEqual([["stunned"], []]);
});
spell("Symbol of Weakness", (cast) => {
  expect(cast({ ...nobody, target: { abilities: { str: 20 } } }).trigger().target.abilities.str).toBe(2);
});
spell("Sympathetic Vibration", (cast) => expect(cast(nobody).trigger().lost()).toBe(20));
