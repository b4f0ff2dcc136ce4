// The figures are Open Game Content: see OGL.txt.
import type { Amount, Impact } from "../../core/spell.js";
import { dice, dicePerLevel, fixed, perLevel } from "./amounts.js";

type Details = Partial<Impact>;

const reflexHalf: Details = { save: "ref", saved: "half" };
const fortHalf: Details = { save: "fort", saved: "half" };
const willHalf: Details = { save: "will", saved: "half" };
const reflexNone: Details = { save: "ref", saved: "nothing" };
const death: Details = { save: "fort", slays: true, undead: "immune" };
const lingers: Details = { when: "both" };

function hit(amount: Amount, energy: string, ...details: Details[]): Impact {
  return Object.assign({ kind: "damage", amount, energy, when: "cast" }, ...details);
}

function later(amount: Amount, energy: string, ...details: Details[]): Impact {
  return hit(amount, energy, { when: "trigger" }, ...details);
}

function cure(amount: Amount, details?: Details): Impact {
  return { kind: "heal", amount, energy: "positive", when: "cast", undead: "swap", ...details };
}

function inflict(amount: Amount, details: Details = {}): Impact {
  return hit(amount, "negative", willHalf, { undead: "swap" }, details);
}

/** It hurts only in one case, which the server cannot see. */
function onlyIf(variant: string, ask: string): Details {
  return { ask, variants: { [variant]: {} } };
}

function smite(foe: string, friend: string): Impact {
  return hit(dicePerLevel(8, 5, 2), "untyped", willHalf, {
    ask: `The damage depends on alignment; ${friend} creatures take none.`,
    variants: { [foe]: {}, [`${foe} outsider`]: { amount: dicePerLevel(6, 10) }, neutral: { halved: true } },
  });
}

function metal(energy: string): Impact {
  return later(dice(2, 4), energy, {
    ask: "The damage depends on the round: none in the first and the last.",
    variants: { "round 2 or 6": { amount: dice(1, 4) }, "rounds 3 to 5": {} },
    note: "Someone carrying little metal takes the least that the dice can show.",
  });
}

function lightning(count: number, bolts: number): Impact {
  return hit(dice(count, 6), "electricity", reflexHalf, lingers, {
    variants: { "outdoors in a storm": { amount: dice(count, 10) } },
    note: `This is one bolt, of one a caster level and ${bolts} at most.`,
  });
}

function glyph(cap: number): Impact {
  return later(dicePerLevel(8, cap, 2), "chosen", reflexHalf, {
    note: "This is a blast glyph, of the energy its caster chose.",
  });
}

function sun(count: number, cap: number, details: Details = {}): Impact {
  return hit(dice(count, 6), "untyped", reflexHalf, details, {
    undead: dicePerLevel(6, cap),
    variants: {
      "ooze or fungus": { amount: dicePerLevel(6, cap) },
      "harmed by sunlight": { amount: dice(2 * count, 6) },
    },
  });
}

function shout(count: number, cap: number): Impact {
  return hit(dice(count, 6), "sonic", fortHalf, { variants: { crystalline: { amount: dicePerLevel(6, cap) } } });
}

function colours(ask: string): Details {
  return {
    ...reflexHalf,
    ask,
    variants: {
      red: { amount: fixed(20), energy: "fire" },
      orange: { amount: fixed(40), energy: "acid" },
      yellow: { amount: fixed(80), energy: "electricity" },
    },
  };
}

const prismatic = later(fixed(140), "fire, acid and electricity", colours("Each colour crossed has its own save."));
const heal = cure({ bonus: { each: 10, cap: 150 } }, { spares: true });
const spikes = "This is for each 5 feet walked. The save only prevents slowing.";

/** What each spell does to hit points (T8). */
// biome-ignore format: one spell a line
export const impacts: Readonly<Record<string, Impact>> = {
  "Acid Arrow": hit(dice(2, 4), "acid", lingers, { note: "Trigger it again in each further round that it lasts, six times at most." }),
  "Acid Fog": hit(dice(2, 6), "acid", lingers, { note: "Trigger it each round for those inside." }),
  "Acid Splash": hit(dice(1, 3), "acid"),
  "Black Tentacles": later(dice(1, 6, { flat: 4 }), "bludgeoning", { note: "This is for one grapple check won." }),
  "Blade Barrier": later(dicePerLevel(6, 15), "force", reflexHalf, { variants: { "as it appears": { saved: "nothing" } } }),
  Blight: hit(dicePerLevel(6, 15), "untyped", fortHalf, onlyIf("plant creature", "It hurts only plant creatures.")),
  "Burning Hands": hit(dicePerLevel(4, 5), "fire", reflexHalf),
  "Call Lightning": lightning(3, 10),
  "Call Lightning Storm": lightning(5, 15),
  "Chain Lightning": hit(dicePerLevel(6, 20), "electricity", reflexHalf, { arcs: true, note: "It arcs to one more target a caster level, 20 at most." }),
  "Chaos Hammer": smite("lawful", "chaotic"),
  "Chill Metal": metal("cold"),
  "Chill Touch": hit(dice(1, 6), "negative", { undead: "immune", note: "This is one touch, of one a caster level. The save only prevents 1 Str damage." }),
  "Clenched Fist": later(dice(1, 8, { flat: 11 }), "force", { note: "Whoever it hits makes a Fortitude save or is stunned." }),
  "Cone of Cold": hit(dicePerLevel(6, 15), "cold", reflexHalf),
  "Crushing Hand": later(dice(2, 6, { flat: 12 }), "force", { note: "This is for one grapple check won." }),
  "Cure Critical Wounds": cure(dice(4, 8, perLevel(20))),
  "Cure Critical Wounds, Mass": cure(dice(4, 8, perLevel(40))),
  "Cure Light Wounds": cure(dice(1, 8, perLevel(5))),
  "Cure Light Wounds, Mass": cure(dice(1, 8, perLevel(25))),
  "Cure Minor Wounds": cure(fixed(1)),
  "Cure Moderate Wounds": cure(dice(2, 8, perLevel(10))),
  "Cure Moderate Wounds, Mass": cure(dice(2, 8, perLevel(30))),
  "Cure Serious Wounds": cure(dice(3, 8, perLevel(15))),
  "Cure Serious Wounds, Mass": cure(dice(3, 8, perLevel(35))),
  "Delayed Blast Fireball": later(dicePerLevel(6, 20), "fire", reflexHalf, { variants: { "at once": { when: "cast" } } }),
  Destruction: hit(dice(10, 6), "untyped", death),
  Disintegrate: hit({ dice: { count: { each: 2, cap: 40 }, sides: 6 } }, "untyped", { save: "fort", saved: dice(5, 6) }),
  "Disrupt Undead": hit(dice(1, 6), "positive", { undead: "only" }),
  Earthquake: hit(dice(8, 6), "bludgeoning", reflexHalf, { fixedDc: 15 }, onlyIf("collapse", "It hurts only those under a collapse. Structures take 100.")),
  "Explosive Runes": later(dice(6, 6), "force", reflexHalf, { note: "Anyone close enough to read the runes has no save: the GM deals them the whole roll." }),
  "Finger of Death": hit(dice(3, 6, perLevel(25)), "untyped", death),
  "Fire Seeds": later(dicePerLevel(6, 20), "fire", reflexHalf, { ask: "It depends on the seeds. Up to four acorns share the dice, and a direct hit has no save.", variants: { "single acorn": {}, berry: { amount: dice(1, 8, { each: 1 }) } } }),
  "Fire Shield": later(dice(1, 6, perLevel(15)), "fire or cold", { note: "This is for an attacker who hits in melee." }),
  "Fire Storm": hit(dicePerLevel(6, 20), "fire", reflexHalf),
  "Fire Trap": later(dice(1, 4, perLevel(20)), "fire", reflexHalf),
  Fireball: hit(dicePerLevel(6, 10), "fire", reflexHalf),
  "Flame Blade": later(dice(1, 8, perLevel(10, 2)), "fire"),
  "Flame Strike": hit(dicePerLevel(6, 15), "fire and divine", reflexHalf, { note: "Only half of it is fire." }),
  "Flaming Sphere": hit(dice(2, 6), "fire", reflexNone, lingers),
  Forbiddance: later(dice(6, 6), "untyped", willHalf, { ask: "It depends on how the intruder's alignment differs from the caster's.", variants: { "one axis": {}, "both axes": { amount: dice(12, 6) } } }),
  "Freezing Sphere": hit(dicePerLevel(6, 15), "cold", reflexHalf, { variants: { "water elemental": { amount: dicePerLevel(8, 15) } } }),
  "Geas/Quest": later(dice(3, 6), "untyped", { note: "This is for one day of disobedience." }),
  "Glyph of Warding": glyph(5),
  "Glyph of Warding, Greater": glyph(10),
  Goodberry: { kind: "heal", amount: fixed(1), energy: "untyped", when: "trigger", note: "This is one berry, of 2d4. They heal 8 points a day at most." },
  "Gust of Wind": hit(dice(1, 4), "nonlethal", { save: "fort", saved: "nothing", ask: "It hurts only creatures that are Tiny or smaller, and is nonlethal.", variants: { "rolled 10 feet": {}, flying: { amount: dice(2, 6) } } }),
  Harm: inflict(heal.amount, { spares: true }),
  Heal: heal,
  "Heal Mount": { ...heal, note: "It works only on a paladin's mount." },
  "Heal, Mass": { ...heal, amount: { bonus: { each: 10, cap: 250 } } },
  "Heat Metal": metal("fire"),
  "Holy Smite": smite("evil", "good"),
  "Horrid Wilting": hit(dicePerLevel(6, 20), "untyped", fortHalf, { undead: "immune", variants: { "plant or water elemental": { amount: dicePerLevel(8, 20) } } }),
  "Ice Storm": hit(dice(5, 6), "bludgeoning and cold", { note: "Two of the dice are cold." }),
  "Incendiary Cloud": hit(dice(4, 6), "fire", reflexHalf, lingers, { note: "Trigger it each round for those inside." }),
  "Inflict Critical Wounds": inflict(dice(4, 8, perLevel(20))),
  "Inflict Critical Wounds, Mass": inflict(dice(4, 8, perLevel(40))),
  "Inflict Light Wounds": inflict(dice(1, 8, perLevel(5))),
  "Inflict Light Wounds, Mass": inflict(dice(1, 8, perLevel(25))),
  "Inflict Minor Wounds": inflict(fixed(1), { saved: "nothing" }),
  "Inflict Moderate Wounds": inflict(dice(2, 8, perLevel(10))),
  "Inflict Moderate Wounds, Mass": inflict(dice(2, 8, perLevel(30))),
  "Inflict Serious Wounds": inflict(dice(3, 8, perLevel(15))),
  "Inflict Serious Wounds, Mass": inflict(dice(3, 8, perLevel(35))),
  "Lightning Bolt": hit(dicePerLevel(6, 10), "electricity", reflexHalf),
  "Mage's Faithful Hound": later(dice(2, 6, { flat: 3 }), "piercing"),
  "Mage's Sword": later(dice(4, 6, { flat: 3 }), "force"),
  "Magic Missile": hit(dice(1, 4, { flat: 1 }), "force", { shots: { flat: 1, each: 1, every: 2, after: 1, cap: 4 } }),
  "Magic Stone": later(dice(1, 6, { flat: 1 }), "untyped", { undead: dice(2, 6, { flat: 2 }), note: "This is one stone, of three." }),
  "Meteor Swarm": hit(dice(6, 6), "fire", reflexHalf, { ask: "It depends on how many of the four spheres catch the targets.", variants: { "one sphere": {}, "two spheres": { amount: dice(12, 6) }, "three spheres": { amount: dice(18, 6) }, "four spheres": { amount: dice(24, 6) } }, note: "One save stands for all the spheres. A direct hit adds 2d6 bludgeoning and allows no save against that sphere." }),
  Nightmare: hit(dice(1, 10), "untyped", { save: "will", saved: "nothing", undead: "immune" }),
  "Order's Wrath": smite("chaotic", "lawful"),
  "Phantasmal Killer": hit(dice(3, 6), "untyped", death, { firstSave: "will" }),
  "Polar Ray": hit(dicePerLevel(6, 25), "cold"),
  "Prismatic Sphere": prismatic,
  "Prismatic Spray": hit(fixed(20), "varies", colours("Roll 1d8 for each target's beam. Only the first three take hit points.")),
  "Prismatic Wall": prismatic,
  "Produce Flame": later(dice(1, 6, perLevel(5)), "fire"),
  Pyrotechnics: hit({ bonus: { each: 1 } }, "untyped", onlyIf("fire creature", "It hurts only a fire creature used as its source.")),
  Quench: hit(dicePerLevel(6, 15), "untyped", onlyIf("fire elemental", "It hurts only fire elementals.")),
  "Ray of Frost": hit(dice(1, 3), "cold"),
  Regenerate: cure(dice(4, 8, perLevel(35)), { energy: "untyped", undead: "immune" }),
  "Repel Vermin": later(dice(2, 6), "untyped", { note: "This is for vermin that push through." }),
  "Rusting Grasp": hit(dice(3, 6, perLevel(15)), "untyped", lingers, onlyIf("ferrous creature", "It hurts only creatures of iron.")),
  "Scorching Ray": hit(dice(4, 6), "fire", { shots: { flat: 1, each: 1, every: 4, after: 3, cap: 2 } }),
  "Searing Light": hit(dicePerLevel(8, 5, 2), "untyped", { undead: dicePerLevel(6, 10), variants: { "undead harmed by light": { undead: dicePerLevel(8, 10) }, "construct or object": { amount: dicePerLevel(6, 5, 2) } } }),
  Shatter: hit(dicePerLevel(6, 10), "sonic", fortHalf, onlyIf("crystalline", "It hurts only crystalline creatures.")),
  "Shocking Grasp": hit(dicePerLevel(6, 5), "electricity"),
  Shout: shout(5, 15),
  "Shout, Greater": shout(10, 20),
  "Slay Living": hit(dice(3, 6, { each: 1 }), "untyped", death),
  Snare: later(dice(1, 6), "untyped", { note: "It hurts only if it is tied to a springy tree." }),
  "Sound Burst": hit(dice(1, 8), "sonic", { note: "The save only prevents stunning." }),
  "Spike Growth": later(dice(1, 4), "piercing", { note: spikes }),
  "Spike Stones": later(dice(1, 8), "piercing", { note: spikes }),
  "Spiritual Weapon": later(dice(1, 8, perLevel(5, 3)), "force"),
  "Storm of Vengeance": later(dice(10, 6), "electricity", { ask: "It depends on the round: acid in the second, six bolts in the third, hail in the fourth.", variants: { acid: { amount: dice(1, 6), energy: "acid" }, bolt: reflexHalf, hail: { amount: dice(5, 6), energy: "bludgeoning" } } }),
  Sunbeam: sun(4, 20, { ...lingers, note: "This is one beam, of one for three caster levels and six at most." }),
  Sunburst: sun(6, 25),
  "Sympathetic Vibration": later(dice(2, 10), "untyped", { note: "This is one round's damage, to a structure." }),
  Telekinesis: hit(dice(1, 6), "untyped", lingers, { ask: "It hurts only by hurling something, with an attack roll, and by its weight.", variants: { "25 lb. hard": {}, "25 lb. soft": { amount: fixed(1) } } }),
  "Transmute Rock to Mud": hit(dice(8, 6), "bludgeoning", reflexHalf, onlyIf("ceiling", "It hurts only those under a ceiling it is cast on.")),
  "Unholy Blight": smite("good", "evil"),
  "Vampiric Touch": hit(dicePerLevel(6, 10, 2), "untyped", { drains: 600, undead: "immune" }),
  "Wall of Fire": later(dice(2, 6, perLevel(20)), "fire", { undead: "double", variants: { "within 10 feet": { amount: dice(2, 4) }, "within 20 feet": { amount: dice(1, 4) } } }),
  "Wall of Ice": later(dice(1, 6, { each: 1 }), "cold", { note: "This is for stepping through a breach." }),
  "Wall of Iron": hit(dice(10, 6), "untyped", reflexNone, onlyIf("toppled", "It hurts only by toppling onto creatures that are Large or smaller.")),
  "Wall of Thorns": later(fixed(25), "slashing", { ask: "A round of moving through it deals 25 less the creature's AC, without Dex or dodge. The GM deals that." }),
  Web: later(dice(2, 4), "fire", { note: "This is for a web set alight." }),
  Weird: hit(dice(3, 6), "untyped", death, { firstSave: "will" }),
  Whirlwind: later(dice(3, 6), "untyped", { ask: "It hurts only creatures that are Large or smaller.", variants: { touched: reflexNone, "held aloft": { amount: dice(1, 8) } } }),
};
