import { expect } from "vitest";
import { rivalCasts, spell, suffers, undead } from "./kit.js";

const hour = 600;
const fiend = { creatureType: "outsider", subtypes: ["extraplanar"] };

function dims(cast) {
  const scene = cast();
  expect(scene.target.missChance).toBe(20);
  expect(scene.trigger({ variant: "leaves" }).target.missChance).toBe(0);
  expect(scene.trigger().target.missChance).toBe(20);
}
spell("Darkness", dims);
spell("Deeper Darkness", dims);
spell("Daze", (cast) => {
  expect(cast({ target: { level: 4 } }).target.conditions).toEqual(["dazed"]);
  expect(cast({ target: { level: 4 } }).wait(1).target.conditions).toEqual([]);
  expect(cast().target.conditions).toEqual([]);
  expect(cast({ target: { level: 1, creatureType: "animal" } }).target.conditions).toEqual([]);
});
spell("Daze Monster", (cast) => {
  expect(cast({ target: { level: 6, creatureType: "animal" } }).target.conditions).toEqual(["dazed"]);
  expect(cast({ target: { level: 7 } }).target.conditions).toEqual([]);
});
spell("Death Knell", (cast) => {
  expect(cast().target.status).toBe("up");
  const scene = cast({ before: [{ type: "damage", target: "target", amount: 501 }] });
  expect(scene.target.status).toBe("dead");
  expect(scene.wait(499).caster).toMatchObject({ tempHp: 8, abilities: { str: 12 } });
  expect(scene.wait(1).caster).toMatchObject({ tempHp: 0, abilities: { str: 10 } });
});
spell("Death Ward", (cast) => {
  expect(cast().alsoCast("Finger of Death").alsoCast("Enervation").target).toMatchObject({
    hp: 500,
    negativeLevels: 0,
  });
  expect(cast().alsoCast("Fireball").lost()).toBe(60);
});
spell("Deep Slumber", (cast) => {
  const scene = cast({ others: { weak: { level: 4 }, strong: { level: 6 } } });
  expect(["weak", "target", "strong"].map((id) => scene.see(id).conditions)).toEqual([["asleep"], ["asleep"], []]);
  expect(scene.hit(1).target.conditions).toEqual([]);
});
spell("Delayed Blast Fireball", (cast) => {
  const scene = cast({ level: 15 });
  expect(scene.lost()).toBe(0);
  expect([scene.wait(3).trigger().lost(), scene.runs]).toEqual([90, false]);
  const sudden = cast({ level: 20, saves: true, cast: { variant: "at once" } });
  expect([sudden.lost(), sudden.runs]).toEqual([60, false]);
});
spell("Desecrate", (cast) => {
  expect(cast({ target: undead }).target.saves.will).toBe(1);
  expect(cast({ target: undead, cast: { variant: "altar" } }).target.attackBonus.melee).toBe(2);
  expect(cast().target.saves.will).toBe(0);
});
spell("Destruction", (cast) => {
  expect(cast().target.status).toBe("dead");
  expect(cast().does()).toEqual(["cannot be raised from the dead"]);
  expect(cast({ saves: true }).lost()).toBe(60);
});

const overwhelms = (alignment) => (cast) => {
  const scene = cast({ caster: { alignment }, cast: { targets: [] } }).trigger({ targets: [] });
  expect([scene.caster.conditions, scene.runs]).toEqual([["stunned"], false]);
  expect(scene.wait(1).caster.conditions).toEqual([]);
};
spell("Detect Chaos", overwhelms("LN"));
spell("Detect Evil", overwhelms("NG"));
spell("Detect Good", overwhelms("NE"));
spell("Detect Law", overwhelms("CN"));
spell("Detect Thoughts", overwhelms("N"));
spell("Detect Undead", overwhelms("NG"));
spell("Dictum", (cast) => {
  const at = (level, more = {}) => cast({ level: 15, target: { level, ...more } }).target;
  expect([16, 15, 10].map((level) => at(level).conditions)).toEqual([[], ["deafened"], ["deafened", "paralyzed"]]);
  expect([at(15).speed, at(14).speed, at(5).status]).toEqual([30, 15, "dead"]);
  expect(at(5, { alignment: "LE" }).status).toBe("up");
  expect(cast({ level: 15, target: { level: 14 }, before: [rivalCasts("Freedom of Movement")] }).target).toMatchObject({
    conditions: ["deafened"],
    speed: 30,
  });
});
spell("Dimension Door", (cast) => {
  const lost = (variant) => cast({ cast: { variant } }).lost();
  expect([undefined, "shunted 100 feet", "shunted 1000 feet", "no room"].map(lost)).toEqual([0, 6, 18, 42]);
});

function grounds(cast) {
  expect(cast().alsoCast("Dimension Door").story).toContain("immune to teleportation");
  expect(cast().alsoCast("Etherealness").target.conditions).toEqual([]);
}
spell("Dimensional Anchor", grounds);
spell("Dimensional Lock", grounds);
spell("Disintegrate", (cast) => {
  expect(cast({ level: 11, target: undead }).lost()).toBe(132);
  expect(cast({ saves: true }).lost()).toBe(30);
  expect(cast({ saves: true, target: { hp: 30 } }).target.status).toBe("dead");
});
spell("Dismissal", (cast) => {
  // DC 20 + 5, less 20 Hit Dice, plus caster level 10.
  const rolling = (face) => cast({ target: { ...fiend, level: 20 }, cast: { rolls: { "save:target": face } } }).story;
  expect(rolling(14)).toContain("sent away");
  expect(rolling(15)).not.toContain("sent away");
  expect(cast().story).not.toContain("sent away");
});

const dispels = (foe, alignment) => (cast) => {
  const ready = (target) => cast({ target, cast: { targets: [] } });
  const scene = ready({ ...fiend, alignment });
  expect(scene.does("caster")).toEqual([`+4 Armor Class (deflection) against ${foe} creature`]);
  expect(scene.trigger().story).toContain("sent away");
  expect(scene.runs).toBe(false);
  expect(ready(fiend).trigger().story).not.toContain("sent away");
  const charmed = ready({})
    .play({ type: "character.edit", id: "rival", alignment })
    .alsoCast("Good Hope")
    .alsoCast("Dominate Person")
    .trigger({ variant: "enchantment" });
  expect(charmed.target.affectedBy.map(({ name }) => name)).toEqual(["Good Hope"]);
};
spell("Dispel Chaos", dispels("chaotic", "CN"));
spell("Dispel Evil", dispels("evil", "NE"));
spell("Dispel Good", dispels("good", "NG"));
spell("Dispel Law", dispels("lawful", "LN"));
spell("Dispel Magic", (cast) => {
  // 20 + 10 falls short of 11 + 20.
  expect(cast({ level: 20, before: [rivalCasts("Fox's Cunning")] }).target.abilities.int).toBe(14);
});
spell("Dispel Magic, Greater", (cast) => {
  expect(cast({ level: 11, before: [rivalCasts("Fox's Cunning"), rivalCasts("Geas, Lesser")] }).does()).toEqual([]);
  expect(cast({ level: 20, before: [rivalCasts("Forcecage")] }).does()).toHaveLength(1);
});
spell("Displacement", (cast) => expect(cast().target.missChance).toBe(50));
spell("Disrupt Undead", (cast) => expect([cast({ target: undead }).lost(), cast().lost()]).toEqual([6, 0]));
spell("Disrupting Weapon", (cast) => {
  const hit = (level) => cast({ target: { ...undead, level }, cast: { targets: ["caster"] } }).trigger().target.status;
  expect([hit(10), hit(11)]).toEqual(["dead", "up"]);
});
spell("Divine Favor", (cast) => {
  expect([1, 9, 20].map((level) => cast({ level }).caster.attackBonus.melee)).toEqual([1, 3, 6]);
});
spell("Divine Power", (cast) => {
  expect(cast({ caster: { baseAttack: 7 } }).caster).toMatchObject({
    tempHp: 10,
    attackBonus: { melee: 13, ranged: 10 },
  });
});

function dominates(cast) {
  const scene = cast();
  expect(scene.trigger().runs).toBe(true);
  scene.saves = true;
  expect(scene.trigger().runs).toBe(false);
}
spell("Dominate Monster", (cast) => dominates(() => cast({ target: { creatureType: "giant" } })));
spell("Dominate Person", (cast) => {
  dominates(cast);
  expect(cast({ target: { creatureType: "giant" } }).does()).toEqual([]);
});
spell("Doom", (cast) => {
  expect(cast().target.conditions).toEqual(["shaken"]);
  expect(cast({ before: [suffers("shaken")] }).target.conditions).toEqual(["frightened"]);
});
spell("Eagle's Splendor", (cast) => expect(cast().target.abilities.cha).toBe(14));
spell("Eagle's Splendor, Mass", (cast) => expect(cast({ others: { b: {} } }).see("b").abilities.cha).toBe(14));
spell("Earthquake", (cast) => {
  const buried = cast({ cast: { variant: "collapse" } });
  expect(buried.target).toMatchObject({ hp: 452, speed: 0, conditions: ["pinned"] });
  expect(buried.wait(20).target.nonlethal).toBe(12);
  const open = (face) => cast({ cast: { variant: "open ground", rolls: { "chance:target": face } } }).wait(1).target;
  expect([open(1).status, open(2).status, open(2).conditions]).toEqual(["dead", "up", ["prone"]]);
});
spell("Elemental Swarm", (cast) => expect(cast({ cast: { targets: [] } }).wait(999).runs).toBe(true));
spell("Energy Drain", (cast) => {
  const scene = cast({ target: { level: 12 }, saves: true }).wait(24 * hour - 1);
  expect(scene.target.negativeLevels).toBe(8);
  scene.saves = false;
  expect(scene.wait(1).story.match(/loses a level for good/g)).toHaveLength(8);
  expect(scene.target.negativeLevels).toBe(0);
  expect(cast({ target: undead }).target.tempHp).toBe(40);
});
spell("Enervation", (cast) => {
  const scene = cast({ level: 20 });
  expect(scene.wait(15 * hour - 1).target.negativeLevels).toBe(4);
  expect(scene.wait(1).target.negativeLevels).toBe(0);
  expect(cast({ target: { level: 4 } }).target.status).toBe("dead");
  expect(cast({ target: undead }).target.tempHp).toBe(20);
});

function enlarges(cast) {
  const unwilling = (saves) => cast({ saves, cast: { variant: "unwilling" } }).target.size;
  expect([unwilling(false), unwilling(true)]).toEqual(["large", "medium"]);
  expect(cast().target).toMatchObject({ size: "large", abilities: { str: 12, dex: 8 }, armorClass: { normal: 8 } });
  expect(cast({ target: { creatureType: "giant" } }).target.size).toBe("medium");
  expect(cast({ before: [rivalCasts("Reduce Person")] }).does()).toEqual([]);
}
spell("Enlarge Person", enlarges);
spell("Enlarge Person, Mass", enlarges);
spell("Entangle", (cast) => {
  const scene = cast();
  expect(scene.target).toMatchObject({ conditions: ["entangled"], speed: 0 });
  expect(scene.trigger({ variant: "breaks free" }).target.conditions).toEqual([]);
  expect(scene.trigger().target.conditions).toEqual(["entangled"]);
  expect(cast({ saves: true }).runs).toBe(true);
});
spell("Enthrall", (cast) => {
  expect(
    cast()
      .wait(hour - 1)
      .does(),
  ).toContain("no actions");
  expect(cast().hit(1).does()).toEqual([]);
});
spell("Entropic Shield", (cast) => expect(cast().does("caster")).toEqual(["20% miss chance against ranged"]));
spell("Ethereal Jaunt", (cast) => expect(cast().caster).toMatchObject({ conditions: ["invisible"], speed: 15 }));
spell("Etherealness", (cast) => expect(cast().alsoCast("Fireball").lost()).toBe(0));
spell("Expeditious Retreat", (cast) => expect(cast().caster.speed).toBe(60));
spell("Explosive Runes", (cast) => {
  const scene = cast({ others: { near: {} }, saves: true, cast: { targets: [] } });
  scene.trigger({ targets: ["target", "near"], variant: "first target reads" });
  expect([scene.lost(), scene.lost("near"), scene.runs]).toEqual([36, 18, false]);
});
spell("Eyebite", (cast) => {
  const at = (level) => cast({ level: 12, target: { level } });
  expect(at(10).target.conditions).toEqual(["sickened"]);
  expect(at(9).target.conditions).toEqual(["panicked", "sickened"]);
  expect(at(9).wait(4).target.conditions).toEqual(["shaken", "sickened"]);
  expect([at(4).target.status, at(4).wait(1200).target.status]).toEqual(["unconscious", "up"]);
  expect(cast({ saves: true }).target.conditions).toEqual([]);
});
