// The figures are Open Game Content: see OGL.txt.
import { abilities } from "../../../core/abilities.js";
import type { Operation, SpellRules, Stage, Test } from "../../../core/operations.js";
import {
  against,
  at,
  blast,
  bonus,
  condition,
  damage,
  does,
  endsWhen,
  forbid,
  type Grimoire,
  gives,
  grant,
  heal,
  immune,
  inCase,
  is,
  isNot,
  lift,
  living,
  note,
  one,
  onePerLevel,
  penalty,
  selfOrOne,
  suspends,
  tell,
  touch,
} from "../writing.js";
import { grownVermin } from "./bringing.js";
import { enhances, interposes } from "./families.js";
import { fog, zone } from "./zones.js";

/** The first target is hit by the acorn, and the rest are splashed. */
function acorn(share: string, ...variant: string[]): Stage[] {
  return [
    { if: { variant, named: "first" }, do: [damage(`1d6/${share}`, "fire")] },
    { save: "ref", if: { variant, named: "later" }, do: [blast(`1/${share}`, "fire")] },
  ];
}

const flames = "1d6 + 1/level max 15";
const [warm, chill] = [inCase("none", "warm"), inCase("chill")];

function fireShield(burns: "fire" | "cold", stops: "fire" | "cold", when: Test): Operation {
  return grant([{ type: "halve", energy: stops, evades: true }, at("struck in melee", does(damage(flames, burns)))], {
    if: when,
  });
}

const handBody = "It has Armor Class 20 and the caster's full hit points.";
const waterElemental: Test = { isAll: ["elemental", "water"] };
const daysDisobeyed = ["1 day", "2 days", "3 days", "4 days or more"];
const bound = note("Bound to the caster's command");
const obeysAgain: Stage = { if: inCase("obeys again"), irresistible: true, do: [grant([bound])] };
const geas: SpellRules = {
  keywords: ["curse"],
  undispellable: true,
  cast: gives(bound),
  leftToTable: "Whether the task can be finished. If so it binds until it is done, and not just for a day a level.",
};

function globe(upToLevel: number): Grimoire[string] {
  return {
    summary:
      "A fixed sphere, 10 feet in radius, keeps lesser spells off those inside, who can still cast out of it. Name or trigger whoever shares it with the caster.",
    ...zone({ type: "barrier", upToLevel }),
    targets: { andCaster: true },
  };
}

function glyph(diceMax: number, levelMax: number, dc: number): Grimoire[string] {
  const blasts = ["acid", "cold", "electricity", "fire", "sonic"];
  const amount = `1d8/2 levels max ${diceMax}`;
  return {
    summary: `A hidden ward goes off once, at an intruder of the caster's choosing: a blast for 5 feet around, or a stored spell of up to level ${levelMax}. A rogue finds or disarms it at DC ${dc}.`,
    variants: [...blasts, "spell"],
    ask: "Name the energy of its blast, or that it stores a spell.",
    resistible: true,
    trigger: {
      uses: 1,
      stages: [
        {
          save: "ref",
          do: [blast(amount, "chosen", { if: inCase(...blasts) }), blast(amount, "untyped", { if: inCase("none") })],
        },
        { if: inCase("spell"), irresistible: true, do: [tell("The stored spell strikes it.")] },
      ],
    },
    leftToTable: "Casting the spell that a spell glyph stores.",
  };
}

const tiny = ["fine", "diminutive", "tiny"] as const;
const afoot = ["none", "rolled 10 feet"];
const fallen = grant([condition("prone")], { lingers: true });
const gust: Stage[] = [
  {
    save: "fort",
    if: { is: [...tiny, "small", "medium"] },
    do: [
      { ...fallen, if: { is: [...tiny, "small"], variant: afoot } },
      damage("1d4", "nonlethal", { if: inCase("rolled 10 feet") }),
      grant([condition("checked")], { for: 1, if: { is: ["medium"], variant: ["none"] } }),
      damage("2d6", "nonlethal", { if: { is: tiny, variant: ["flying"] } }),
      tell("It is blown back: 2d6 × 10 feet if Tiny or less, 1d6 × 10 if Small, 1d6 × 5 if Medium.", {
        if: inCase("flying"),
      }),
    ],
  },
  {
    if: { previous: "failed", is: tiny, variant: ["none"] },
    die: 4,
    do: [1, 2, 3, 4].flatMap((tens) => [
      tell(`It is rolled ${10 * tens} feet.`, { if: { roll: [tens, tens] } }),
      damage(`${tens}d4`, "nonlethal", { if: { roll: [tens, tens] } }),
    ]),
  },
  { do: [grant([penalty("attack", 4, undefined, "ranged"), note("-4 on Listen")], { for: 1 })] },
];

// biome-ignore format: one spell a line
export const spellsFToG: Grimoire = {
  Fabricate: { summary: "Works raw material into finished goods: 10 cubic feet a level, or 1 of mineral, at a round for each. Fine work needs a Craft check." },
  "Faerie Fire": { summary: "A candle-faint glow clings to everything for 5 feet around a point, so that neither plain darkness, blurring nor invisibility hides them.", cast: gives(forbid("concealment"), immune("invisible")) },
  "False Life": { summary: "Borrowed unlife takes the first blows for the caster.", cast: gives({ type: "tempHp", amount: "1d10 + 1/level max 10" }) },
  "False Vision": { summary: "Whoever scries into a 40-foot radius sees a scene of the caster's making, which moves only while the caster concentrates." },
  Fear: { summary: "Terror routs the living in a 30-foot cone, and rattles even those who stand firm.", targets: { only: living }, cast: does(grant([condition("panicked")]), grant([condition("shaken")], { on: "saved", for: 1 })) },
  "Feather Fall": { summary: "Cast in an instant, even out of turn, it lets falling things drift down unhurt. A Large one counts as two, a Huge one as four.", targets: onePerLevel, cast: gives(note("Falls 60 feet a round, and lands unhurt")) },
  Feeblemind: { summary: "Leaves its victim witless and wordless, though it knows its friends, until Heal, Limited Wish, Wish or Miracle. Arcane casters resist it badly.", targets: one, cast: [{ saveModifiers: [{ amount: -4, if: is("arcane caster") }], do: [grant([{ type: "set", to: "int", amount: 1, only: "lower" }, { type: "set", to: "cha", amount: 1, only: "lower" }, forbid("casting"), immune("language-dependent"), note("No coherent speech, and no skills of Int or Cha")])] }] },
  "Find the Path": { summary: "The subject senses the shortest way to a place on this plane, with its tripwires and passwords but not its guards. It leads out of a Maze in a round.", targets: selfOrOne, cast: does<Operation>(lift({ spells: ["Maze"] }), grant([])) },
  "Find Traps": { summary: "The caster can search out traps like a rogue, though not disarm them.", cast: gives(note("Insight bonus of half its caster level, +10 at most, on Search for traps")) },
  "Finger of Death": { summary: "Kills a living creature, or wounds one that withstands it.", targets: { ...one, only: living }, cast: does<Operation>({ type: "slay" }, damage("3d6 + 1/level max 25", "untyped", { on: "saved" })) },
  "Fire Seeds": { summary: "Makes up to four acorns, thrown up to 100 feet, that share its dice; or eight berries that burst for 5 feet on a word. For an acorn, name first the one it hits, then those splashed within 10 feet.", variants: ["single acorn", "one of two acorns", "one of three acorns", "one of four acorns", "berry"], trigger: { stages: [...acorn("level max 20", "none", "single acorn"), ...acorn("2 levels max 10", "one of two acorns"), ...acorn("3 levels max 6", "one of three acorns"), ...acorn("4 levels max 5", "one of four acorns"), { save: "ref", if: inCase("berry"), do: [blast("1d8 + 1/level", "fire")] }] }, leftToTable: "An uneven split of the dice among the acorns, and ending it when the last seed is spent." },
  "Fire Shield": { summary: "Thin flames hurt whoever strikes the caster in melee without reach. A warm shield, the usual one, burns and wards off cold; a chill one freezes and wards off fire.", variants: ["warm", "chill"], resistible: true, cast: does(fireShield("fire", "cold", warm), fireShield("cold", "fire", chill)), trigger: { stages: does(damage(flames, "fire", { if: warm }), damage(flames, "cold", { if: chill })) }, leftToTable: "Sparing an attacker whose weapon has reach." },
  "Fire Storm": { summary: "Flame fills two 10-foot cubes a level, sparing whatever plants the caster likes.", cast: does(blast("1d6/level max 20", "fire")) },
  "Fire Trap": { summary: "A thing that shuts bursts into flame for 5 feet around when a stranger opens it, and is itself unharmed. A rogue finds or disarms it at DC 25 + the spell's level.", variants: ["underwater"], trigger: { uses: 1, stages: against("ref", blast("1d4 + 1/level max 20", "fire", { if: inCase("none") }), blast("1d4 + 1/level max 20", "fire", { times: 0.5, if: inCase("underwater") })) } },
  Fireball: { summary: "A bead of flame flies out and bursts, scorching all within 20 feet and setting light to what will burn.", cast: does(blast("1d6/level max 10", "fire")) },
  "Flame Arrow": { summary: "Fifty missiles burn when they are shot. Trigger it for each one that hits.", stands: true, trigger: { uses: 50, targets: { shots: true }, stages: does(damage("1d6", "fire")) } },
  "Flame Blade": { summary: "A scimitar of fire springs from the caster's hand, adding nothing for Str and failing under water. Trigger it for each hit.", trigger: { targets: { ...touch, threat: 18 }, stages: does(damage("1d8 + 1/2 levels max 10", "fire")) } },
  "Flame Strike": { summary: "A pillar of holy flame, 10 feet in radius and 40 high. Half of its harm is divine, and no ward against fire stops that.", cast: does(blast("1d6/level max 15", "fire", { halfIs: "untyped" })) },
  "Flaming Sphere": { summary: "A 5-foot ball of fire rolls or leaps 30 feet for a move action, and stops at the first creature that it burns.", trigger: { atCast: true, offered: "caster's turn", stages: against("ref", damage("2d6", "fire")) } },
  Flare: { summary: "A flash goes off in one creature's eyes.", targets: { ...one, only: isNot("dazzled") }, keywords: ["sight"], cast: does(grant([condition("dazzled")], { for: 1, unit: "minutes" })) },
  "Flesh to Stone": { summary: "A creature of flesh becomes a statue, gear and all. Whatever is broken off it is missing if it is turned back.", targets: { ...one, only: isNot("construct", "elemental", "plant", "incorporeal") }, keywords: ["petrification"], cast: gives(condition("petrified")) },
  "Floating Disk": { summary: "A yard-wide dish of force trails the caster at waist height, bearing 100 pounds a level or 2 gallons." },
  Fly: { summary: "The subject flies as easily as it walks, and may charge but not run. When the spell ends it sinks 60 feet a round for 1d6 rounds, and then falls.", targets: one, cast: gives(note("Flies 60 feet (good), or 40 if armor or load is more than light")) },
  "Fog Cloud": { summary: "Fog, 20 feet in radius and height, hides all that is more than 5 feet off. A breeze clears it in 4 rounds and a strong wind in 1. Name or trigger those who are in it.", ...zone(...fog) },
  Forbiddance: { summary: "Seals a 60-foot cube a level against teleporting, summoning and planar travel, and hurts those of another alignment who enter without the password. Only a caster of equal level can dispel it.", dispelledFrom: 0, variants: ["one axis", "both axes"], ask: "Say whether the intruder's alignment differs from the caster's on one axis or both.", trigger: { stages: against("will", blast("6d6", "untyped", { if: inCase("none", "one axis") }), blast("12d6", "untyped", { if: inCase("both axes") })) }, leftToTable: "Who tries to travel or summon within it, which fails." },
  Forcecage: { summary: "An unseen prison of force: a 20-foot cage whose half-inch gaps pass spells and breath, or a sealed 10-foot cell. Teleporting escapes it and Disintegrate destroys it.", undispellable: true, cast: gives(note("Shut in a cage of force")), leftToTable: "What can pass in or out: through bars, a weapon that fits meets cover (+4 Armor Class); through a cell's walls, nothing." },
  "Forceful Hand": { summary: `A Large hand shields the caster from one foe and shoves that foe away, as a bull rush at +14. ${handBody}`, targets: one, stands: true, cast: interposes, leftToTable: "The bull rush, and damage to the hand." },
  Foresight: { summary: "The caster is warned just before harm comes to the subject. Only a caster who is its own subject gains the bonuses and is never caught unready.", targets: selfOrOne, variants: ["self", "another"], cast: does<Operation>(grant([{ ...bonus("ac", 2, "insight"), alert: true }, { ...bonus("ref", 2, "insight"), alert: true }, immune("flat-footed"), forbid("surprise")], { if: is("caster") }), grant([note("The caster is warned of danger to it")], { if: isNot("caster") })) },
  "Fox's Cunning": { summary: "The subject's wits sharpen.", targets: one, cast: enhances("int") },
  "Fox's Cunning, Mass": { summary: "Several subjects' wits sharpen.", targets: onePerLevel, cast: enhances("int") },
  Freedom: { summary: "Looses a creature from all that holds it. For Imprisonment or Maze the caster must know who it is, and stand where it vanished.", targets: one, cast: does(lift({ conditions: ["asleep", "entangled", "grappling", "paralyzed", "petrified", "pinned", "stunned"], keywords: ["hindrance", "sleep"], spells: ["Binding", "Entangle", "Imprisonment", "Maze", "Slow", "Temporal Stasis", "Web"] })) },
  "Freedom of Movement": { summary: "Nothing holds or slows the subject, and it fights under water as it would on land, though it cannot breathe there.", targets: selfOrOne, cast: gives(immune("hindrance", "paralysis"), suspends("hindrance", "paralysis")) },
  "Freezing Sphere": { summary: "A ball of cold bursts over a 10-foot radius, worst for water elementals. It ices over 100 square feet of water a level, up to 1,500, for a round a level.", variants: ["water elemental"], says: { "water elemental": ["elemental", "water"] }, cast: does(blast("1d8/level max 15", "cold", { if: waterElemental }), blast("1d6/level max 15", "cold", { if: isNot("water") }), blast("1d6/level max 15", "cold", { if: { is: ["water"], isNot: ["elemental"] } })), leftToTable: "Swimmers caught in the ice (DC 25 to break out), and holding the globe to throw in a later round." },
  "Gaseous Form": { summary: "A willing creature and its gear turn to mist, which seeps through cracks but cannot fight, handle things or enter water. The GM may force a spell that needs no components.", targets: { ...one, only: isNot("incorporeal", "unwilling") }, cast: gives({ type: "reduction", amount: 10, unless: "magic" }, immune("poison", "critical hits"), forbid("armor"), forbid("attacks"), forbid("casting"), forbid("running"), { type: "speed", times: 1, atMost: 10 }, note("Flies 10 feet (perfect); no supernatural abilities")) },
  Gate: { summary: "Opens a door up to 20 feet wide to a spot on another plane, for up to a round a level of concentration. For 1,000 XP it pulls through beings to serve: one of up to twice the caster's level in Hit Dice, or several that total that level.", leftToTable: "The sheets of the beings that it calls, and whether they are controlled." },
  "Geas, Lesser": { summary: "Binds a creature to a task that is not suicidal. Trigger it with the days for which it has not obeyed, or a day after it obeys again. Remove Curse or Break Enchantment ends it.", ...geas, targets: { ...one, only: { ...living, hdAtMost: 7 } }, variants: [...daysDisobeyed, "obeys again"], trigger: { targets: one, stages: [...daysDisobeyed.map((days, before) => ({ if: before === 0 ? inCase("none", days) : inCase(days), irresistible: true, do: [grant([bound, ...abilities.map((score) => penalty(score, 2 + 2 * before))])] })), obeysAgain] } },
  "Geas/Quest": { summary: "Binds any creature to a task that is not suicidal. Trigger it for each day that it does not obey, and a day after it obeys again. Remove Curse needs a caster two levels higher.", ...geas, dispelledFrom: 2, targets: { ...one, only: living }, variants: ["obeys again"], trigger: { targets: one, stages: [{ save: "fort", if: inCase("none"), irresistible: true, do: [damage("3d6", "untyped", { on: "always" }), grant([bound, condition("sickened")])] }, obeysAgain] } },
  "Gentle Repose": { summary: "Keeps a corpse fresh, so that these days are not counted when someone comes to raise it.", targets: { ...one, only: is("dead") }, cast: against("none", grant([forbid("decay")])) },
  "Ghost Sound": { summary: "Makes a noise of the caster's choosing, as loud as four people a level, up to twenty." },
  "Ghoul Touch": { summary: "A touch freezes a humanoid, which then reeks of the grave. Trigger it for the living who come 10 feet or nearer.", targets: { ...touch, only: { isAll: ["humanoid", "living"] } }, durations: [{ for: "1d6 + 2" }], cast: gives(condition("paralyzed")), trigger: { offered: "every turn", targets: { only: { ...living, isNot: ["caster", "paralyzed"] } }, stages: [{ save: "fort", keywords: ["poison"], do: [grant([condition("sickened")])] }] } },
  "Giant Vermin": { summary: "Common centipedes, spiders or a scorpion grow monstrous and take simple orders.", targets: { count: 3, only: is("vermin") }, summons: grownVermin },
  Glibness: { summary: "The caster's lies ring true. Magic that finds or forbids lies must first pass a caster level check against 15 + the caster's level.", cast: gives(note("+30 on Bluff to be believed")) },
  Glitterdust: { summary: "Gold dust coats everything for 10 feet around, blinding it and showing up the unseen. A save spares only the eyes.", cast: does<Operation>(grant([immune("invisible"), note("-40 on Hide")], { on: "always" }), grant([condition("blinded")])) },
  "Globe of Invulnerability": globe(4),
  "Globe of Invulnerability, Lesser": globe(3),
  "Glyph of Warding": glyph(5, 3, 28),
  "Glyph of Warding, Greater": glyph(10, 6, 31),
  "Good Hope": { summary: "Lifts the hearts of several creatures, so that all they try goes better.", targets: { ...onePerLevel, only: living }, counters: ["Crushing Despair"], cast: gives(...(["saves", "attack", "checks", "damage"] as const).map((to) => bonus(to, 2, "morale"))) },
  Goodberry: { summary: "A few berries each make a meal and mend a scratch. Trigger it, naming the eater once for each berry.", stands: true, trigger: { uses: "2d4", targets: { shots: true }, stages: does(heal(1)) }, leftToTable: "Holding one eater to 8 points a day, across several castings." },
  "Grasping Hand": { summary: `A Large hand shields the caster from one foe, shoves it at +16, or seizes it: touch at caster level + casting bonus + 9, grapple at 5 more. Trigger it when the hand takes hold. ${handBody}`, targets: one, stands: true, variants: ["lets go"], cast: interposes, trigger: { offered: "caster's turn", targets: one, stages: [{ if: inCase("none"), do: [grant([condition("grappling")])] }, { if: inCase("lets go"), irresistible: true, do: [{ type: "end" }] }] }, leftToTable: "The grapple and bull rush checks, and damage to the hand." },
  Grease: { summary: "Slicks a 10-foot square, where creatures may fall each round and cross at half speed with Balance DC 10. It can coat a held item or someone's armor instead.", variants: ["held item", "armor"], trigger: { atCast: true, offered: "caster's turn", stages: [{ save: "ref", do: [{ ...fallen, if: { variant: ["none"], isNot: ["prone"] } }, tell("It drops the item.", { if: inCase("held item") })] }, { if: inCase("armor"), do: [grant([note("+10 on Escape Artist, and on grapple checks to stay or get free")])] }] } },
  "Guards and Wards": { summary: "Fills 200 square feet a level of a stronghold with fog in halls, locks on doors, webs on stairs, misleading junctions and one hidden door a level. The caster adds one of: lights, two magic mouths, two stinking clouds, a gust or a suggestion.", leftToTable: "Which of its wards an intruder meets: each works as the spell that it copies." },
  Guidance: { summary: "A nudge from above helps one attack, save or skill check. Name which to keep it for that; otherwise it goes on the first attack or save.", targets: one, variants: ["attack", "save", "skill check"], cast: does<Operation>(grant([bonus("attack", 1, "competence"), endsWhen("rolls to hit")], { if: inCase("none", "attack") }), grant([bonus("saves", 1, "competence"), endsWhen("saves")], { if: inCase("none", "save") }), grant([bonus("skills", 1, "competence")], { if: inCase("none", "skill check") })), leftToTable: "Ending it when it is spent on a skill check." },
  "Gust of Wind": { summary: "A 60-foot line of gale bowls over small creatures, halts Medium ones and blows fliers back. It snuffs open flames, and lanterns half the time.", variants: ["rolled 10 feet", "flying"], says: { "rolled 10 feet": ["tiny"] }, trigger: { atCast: true, stages: gust } },
};
