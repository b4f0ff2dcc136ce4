// The figures are Open Game Content: see OGL.txt.

import type { Formula } from "../../../core/formula.js";
import type { Element, Operation, SpellRules, Stage, Targeting, Test } from "../../../core/operations.js";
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
  ray,
  selfOrOne,
  tell,
  touch,
} from "../writing.js";
import { auraAgainst } from "./alignment.js";
import { oneKindOf } from "./bringing.js";
import { slowed, unlessUnwilling } from "./families.js";
import { shadows } from "./shadows.js";
import { symbols } from "./symbols.js";
import { fog, hides, leaving, mire, tearsFree, zone } from "./zones.js";

const halfSpeed: Element = { type: "speed", times: 0.5 };
const crystalline: SpellRules = { variants: ["crystalline"], says: { crystalline: ["crystalline"] } };
const unsilenced: Targeting = { only: { notUnder: ["Silence"] } };
const silenced = grant([forbid("speech"), immune("sonic", "hearing", "language-dependent")]);
const retching = grant([condition("nauseated")], { for: "1d4 + 1", each: true });
const suspended: Element[] = [condition("unconscious"), forbid("bleeding"), immune("breath")];

const acquaintance = { unknown: 10, secondhand: 5, familiar: -5 };
const tokens = { "with a likeness": -2, "with a possession": -4, "with a body part": -10 };
// A stranger cannot be sought without some token of it.
const scryingCases = ["met", ...Object.keys(acquaintance)]
  .flatMap((known) => [
    ...(known === "unknown" ? [] : [known]),
    ...Object.keys(tokens).map((token) => `${known} ${token}`),
  ])
  .flatMap((name) => [name, `${name}, on another plane`]);

const scries: SpellRules = {
  targets: one,
  variants: scryingCases,
  cast: [
    {
      saveModifiers: Object.entries({ ...acquaintance, ...tokens, "on another plane": 5 }).map(([words, amount]) => ({
        amount,
        if: inCase(...scryingCases.filter((name) => name.includes(words))),
      })),
      do: [
        grant([note("Watched through an unseen sensor")]),
        tell("The caster cannot scry on it again for a day.", { on: "saved" }),
      ],
    },
  ],
};

function shouts(dice: Formula, diceOnCrystal: Formula, ...ailments: Operation[]): SpellRules {
  return {
    ...crystalline,
    targets: unsilenced,
    cast: against<Operation>(
      "fort",
      blast(dice, "sonic", { if: isNot("crystalline") }),
      blast(diceOnCrystal, "sonic", { if: is("crystalline") }),
      ...ailments,
    ),
  };
}

function wardsOffSpells(upToLevel: number): SpellRules {
  return {
    targets: one,
    cast: does<Operation>(
      lift({ spells: ["Spell Immunity", "Spell Immunity, Greater"] }),
      grant([{ type: "barrier", named: "1/4 levels", upToLevel }]),
    ),
  };
}

function spikes(dice: Formula): SpellRules {
  return {
    trigger: {
      targets: { shots: true },
      offered: "every turn",
      stages: [
        ...does(damage(dice, "untyped")),
        ...against("ref", grant([halfSpeed, endsWhen("is cured")], { for: 24, unit: "hours" })),
      ],
    },
  };
}

function suggests(count: Formula): SpellRules {
  return {
    targets: { count, only: living },
    variants: ["reasonable", "very reasonable"],
    cast: [
      {
        saveModifiers: [
          { amount: -1, if: inCase("reasonable") },
          { amount: -2, if: inCase("very reasonable") },
        ],
        do: [grant([note("Follows the suggestion until it is carried out")])],
      },
    ],
  };
}

const numerals = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

function summonings(name: string, list: NonNullable<SpellRules["summons"]>["list"], creature: string): Grimoire {
  const lesser = ["", ", or 1d3 alike from list 1", ", 1d3 alike from the list below, or 1d4 + 1 alike from any lower"];
  return Object.fromEntries(
    numerals.map((numeral, index) => [
      `${name} ${numeral}`,
      {
        summary: `Brings one ${creature} from list ${index + 1}${lesser[Math.min(index, 2)]}. What comes fights for you from this very turn, and can neither summon nor teleport.`,
        summons: { list, level: index + 1 },
      },
    ]),
  );
}

const sunlit: SpellRules = {
  variants: ["ooze or fungus", "harmed by sunlight"],
  says: { "ooze or fungus": ["fungus"], "harmed by sunlight": ["harmed by light"] },
};

function sunlight(dice: Formula, diceOnUndead: Formula): Stage[] {
  const frail = ["undead", "ooze", "fungus"] as const;
  return against<Operation>(
    "ref",
    blast(dice, "untyped", { if: isNot(...frail, "harmed by light") }),
    blast(dice, "untyped", { times: 2, if: { is: ["harmed by light"], isNot: frail } }),
    blast(diceOnUndead, "untyped", { if: is(...frail) }),
    grant([condition("blinded")], { lingers: true }),
    { type: "slay", if: { isAll: ["undead", "harmed by light"] } },
  );
}

/** A stage of the storm comes in its own rounds, or when the table names it. */
function storms(variant: string, round: [number, number], stage: Stage): Stage[] {
  return [
    { ...stage, if: { variant: ["none"], round } },
    { ...stage, if: inCase(variant) },
  ];
}

function dazzles(name: "unconscious" | "stunned" | "confused", test?: Test): Operation {
  return grant([condition(name)], { for: "1d4", each: true, afterwards: true, ...(test && { if: test }) });
}

export const spellsS: Grimoire = {
  Sanctuary: {
    summary:
      "Foes must find the will to strike the subject or aim a spell at it, and each tries only once. Area spells still reach it.",
    targets: one,
    cast: against(
      "none",
      grant([
        { type: "ward", save: "will" },
        { ...endsWhen("attacks"), forAll: true },
      ]),
    ),
  },
  Scare: {
    summary: "Sends several lesser creatures running. Those who stand firm are rattled for a moment.",
    targets: { count: "1/3 levels min 1", only: { ...living, hdAtMost: 5 } },
    durations: [{ for: "1/level" }],
    counters: ["Remove Fear"],
    cast: does(grant([condition("frightened")]), grant([condition("shaken")], { on: "saved", for: 1 })),
  },
  "Scintillating Pattern": {
    summary:
      "Clashing colours overwhelm those who see them: the weakest are knocked out, then stunned, then confused, and stronger ones skip the first steps.",
    targets: { hitDice: "1/level max 20" },
    keywords: ["sight"],
    cast: does(
      dazzles("unconscious", { ...living, hdAtMost: 6 }),
      dazzles("stunned", { isNot: ["living"], hdAtMost: 6 }),
      dazzles("stunned", { hdAtMost: 12 }),
      dazzles("confused"),
    ),
  },
  "Scorching Ray": {
    summary: "Rays of flame leap at one foe, or at several at most 30 feet apart.",
    targets: { ...ray, count: "1 + 1/4 levels after 3 max 2", shots: true },
    cast: does(damage("4d6", "fire")),
  },
  Screen: {
    summary:
      "You settle once what an area seems to hold. Scrying always shows that; someone on the spot saves only if given reason to doubt.",
  },
  Scrying: {
    summary:
      "You watch and hear a creature anywhere, and 10 feet around it. Message and the detections of magic and alignment work through it 5% of the time for each caster level.",
    ...scries,
  },
  "Scrying, Greater": {
    summary:
      "A quick and lasting Scrying, through which Message, Read Magic, Tongues and the detections of magic and alignment always work.",
    ...scries,
  },
  "Sculpt Sound": {
    summary:
      "Adds, muffles or alters the noises that its subjects make, all in one way. A badly garbled voice cannot cast.",
    targets: onePerLevel,
    variants: ["garbled voice"],
    cast: does<Operation>(
      grant([note("Its sounds are changed")]),
      grant([forbid("speech")], { if: inCase("garbled voice") }),
    ),
  },
  "Searing Light": {
    summary: "A shaft of sunlight burns one foe: the undead worst, and constructs least.",
    targets: ray,
    variants: ["undead harmed by light", "construct or object"],
    says: { "undead harmed by light": ["undead", "harmed by light"], "construct or object": ["construct"] },
    cast: does(
      damage("1d8/2 levels max 5", "untyped", { if: isNot("undead", "construct") }),
      damage("1d6/level max 10", "untyped", { if: { is: ["undead"], isNot: ["harmed by light", "construct"] } }),
      damage("1d8/level max 10", "untyped", { if: { isAll: ["undead", "harmed by light"] } }),
      damage("1d6/2 levels max 5", "untyped", { if: is("construct") }),
    ),
  },
  "Secret Chest": {
    summary:
      "Stows a 5,000 gp chest, with a cubic foot of goods a level, on the Ethereal Plane, and its miniature calls it back. Each day past the sixtieth adds 5% to the risk of losing it.",
    durations: [{ for: 60, unit: "days" }],
  },
  "Secret Page": {
    summary:
      "A page shows some other text until you say its password. Reading it otherwise takes True Seeing and Comprehend Languages together.",
  },
  "Secure Shelter": {
    summary:
      "Raises an unheated cottage for eight, as tough as stone, with Arcane Lock and Alarm on its openings and an Unseen Servant within.",
  },
  "See Invisibility": {
    summary:
      "Unseen and ethereal things show to you as ghostly outlines. It does not pierce illusions or ordinary hiding.",
    cast: gives({ type: "seesThrough", only: ["invisible"] }, note("Sees the invisible and the ethereal")),
  },
  Seeming: {
    summary:
      "Changes the looks and clothes of a group, within a foot of height and the same body shape. Only the unwilling save.",
    targets: { count: "1/2 levels" },
    ...unlessUnwilling("will", grant([note("+10 on Disguise")])),
  },
  Sending: {
    summary:
      "Carries 25 words to someone you know, anywhere, and brings as many back. Across planes it goes astray 5% of the time.",
    targets: one,
    durations: [{ for: 1 }],
  },
  "Sepia Snake Sigil": {
    summary:
      "A mark hidden in a text of 25 words or more strikes its reader, who is frozen in amber light, unaware and unageing but open to harm, until you free it or the time is up.",
    trigger: {
      targets: one,
      uses: 1,
      stages: against("ref", grant(suspended, { for: "1d4 + 1/level", unit: "days" })),
    },
  },
  Sequester: {
    summary:
      "Hides an object or a willing creature from sight and divination. A creature lies in a deathlike trance throughout.",
    targets: { ...one, only: isNot("unwilling") },
    cast: against("none", grant([condition("invisible"), ...suspended, immune("divination")])),
  },
  ...shadows,
  "Shadow Walk": {
    summary:
      "From a dim place you lead a party along the Shadow Plane's edge at 50 miles an hour, and come out 1d10 × 100 feet off the mark. Trigger it if solid ground twice blocks the way out.",
    targets: { count: "1 + 1/level", andCaster: true },
    ...unlessUnwilling("will", grant([note("Walks the edge of the Shadow Plane")])),
    trigger: { uses: 1, stages: [{ irresistible: true, do: [grant([condition("fatigued")], { lingers: true })] }] },
  },
  Shambler: {
    summary:
      "Grows 1d4 + 2 shambling mounds of 11 Hit Dice to serve for a week, or to guard one place for seven months. They resist fire only in wet country.",
    summons: oneKindOf("1d4 + 2", "Shambling Mound"),
    variants: ["guard duty"],
    durations: [
      { for: 210, unit: "days", if: inCase("guard duty") },
      { for: 7, unit: "days" },
    ],
    leftToTable:
      "Advancing the mounds from the bestiary's 8 Hit Dice to 11, and taking away their resistance to fire in dry country.",
  },
  Shapechange: {
    summary:
      "You take any familiar creature's form, of no more Hit Dice than your level or 25, with its extraordinary and supernatural powers, and may change again freely once a round.",
    keywords: ["polymorph"],
    shapes: { hitDice: "1/level max 25", bodiless: true, changes: true },
    cast: does<Operation>(
      heal(1, { perHitDie: true }),
      grant([{ type: "shape", gains: "everything" }, note("+10 on Disguise")]),
    ),
    leftToTable: "Each form's ways of moving, and those of its powers that its sheet only names.",
  },
  Shatter: {
    summary:
      "A piercing note breaks all glass and pottery within 5 feet, of up to a pound a level, or one mundane object of up to 10 pounds a level, or cracks a crystalline creature.",
    ...crystalline,
    targets: one,
    ask: "It hurts only crystalline creatures.",
    cast: against("fort", blast("1d6/level max 10", "sonic", { if: is("crystalline") })),
  },
  Shield: {
    summary: "An unseen disc of force guards you, even against ghosts, and swallows Magic Missiles.",
    cast: gives(bonus("ac", 4, "shield"), { type: "barrier", spells: ["Magic Missile"] }),
  },
  "Shield of Faith": {
    summary: "A shimmer around the subject turns blows aside.",
    targets: one,
    cast: gives(bonus("ac", "2 + 1/6 levels max 3", "deflection")),
  },
  "Shield of Law": {
    summary:
      "A blue glow guards its bearers' bodies and minds, resists chaotic magic, and slows chaotic creatures who strike them.",
    ...auraAgainst("chaotic", [{ save: "will", keywords: ["hindrance"], do: [grant(slowed, { for: "1/level" })] }]),
  },
  "Shield Other": {
    summary:
      "Paired rings guard a companion and pass half its wounds to you. End it if the two of you move out of range.",
    targets: { ...one, only: isNot("caster") },
    cast: gives(bonus("ac", 1, "deflection"), bonus("saves", 1, "resistance"), { type: "share" }),
  },
  Shillelagh: {
    summary:
      "In your hands a plain oak club or staff is magical, and hits as if two sizes larger: 1d8 if Small, 2d6 if Medium, 3d6 if Large.",
    targets: { ...selfOrOne, only: is("caster") },
    cast: against(
      "none",
      grant([
        {
          type: "weapon",
          one: true,
          only: "melee",
          called: ["club", "quarterstaff"],
          amount: 1,
          as: ["magic"],
          sizes: 2,
        },
      ]),
    ),
  },
  "Shocking Grasp": {
    summary: "Your touch delivers a jolt. It is +3 to hit a foe who wears or is made of metal.",
    targets: touch,
    cast: does(damage("1d6/level max 5", "electricity")),
  },
  Shout: {
    summary: "A yell batters and deafens all in a cone, and is worse for crystal and brittle things.",
    ...shouts("5d6", "1d6/level max 15", grant([condition("deafened")], { for: "2d6" })),
  },
  "Shout, Greater": {
    summary: "A roar batters, stuns and deafens all in a cone, and is worse for crystal and brittle things.",
    ...shouts(
      "10d6",
      "1d6/level max 20",
      grant([condition("stunned")], { for: 1 }),
      grant([condition("deafened")], { for: "4d6" }),
      grant([condition("deafened")], { for: "4d6", times: 0.5, on: "saved" }),
    ),
  },
  "Shrink Item": {
    summary:
      "A mundane object, even a fire, dwindles to a sixteenth of its length, as cloth if you like. Your word or a toss on a hard surface restores it.",
    targets: one,
  },
  Silence: {
    summary:
      "No sound exists within 20 feet of a point, object or creature. Only a creature that it is cast on saves; trigger it for others who enter or leave.",
    targets: one,
    variants: ["leaves"],
    brittle: true,
    cast: against<Operation>("will", silenced, { type: "end", forAll: true, on: "saved" }),
    trigger: {
      stages: [
        {
          irresistible: true,
          do: [
            { ...silenced, if: inCase("none") },
            { type: "end", if: inCase("leaves") },
          ],
        },
      ],
    },
  },
  "Silent Image": {
    summary:
      "A picture of anything you imagine, which you can move about its area. It has no sound, smell, feel or warmth.",
  },
  Simulacrum: {
    summary:
      "Shapes from snow an obedient double of a creature of up to twice your level, with half its Hit Dice. It never improves, melts at 0 hit points, and costs 100 gp a point to repair.",
  },
  "Slay Living": {
    summary: "Your touch stops a heart, or wounds one that is too strong to stop.",
    targets: { ...touch, only: living },
    cast: does<Operation>({ type: "slay" }, damage("3d6 + 1/level", "untyped", { on: "saved" })),
  },
  Sleep: {
    summary:
      "The weakest creatures in a small burst nod off. Noise does not wake them; a wound does, or a standard action spent shaking them.",
    targets: { hitDice: 4, only: { ...living, isNot: ["unconscious"] } },
    keywords: ["sleep"],
    cast: gives(condition("asleep")),
  },
  "Sleet Storm": {
    summary: "Sleet blots out all sight, ices the ground and douses small fires. Name or trigger those who are in it.",
    ...zone(
      halfSpeed,
      { type: "missChance", amount: 50 },
      { type: "missChance", amount: 50, ownAttacks: true },
      note("Moving takes Balance DC 10; failing by 5 is a fall"),
    ),
  },
  Slow: {
    summary: "Its victims drag through each turn as if wading.",
    keywords: ["hindrance"],
    targets: onePerLevel,
    counters: ["Haste"],
    cast: gives(...slowed),
  },
  Snare: {
    summary:
      "A hidden loop (Search DC 23) catches whoever steps in it, and hoists it aloft if tied to a springy tree. The cord has Armor Class 7 and 5 hit points.",
    variants: ["no tree", "struggles", "breaks free"],
    trigger: {
      targets: one,
      stages: [
        {
          if: inCase("none"),
          do: [
            damage("1d6", "untyped"),
            grant([forbid("movement"), note("Hangs from a tree; escapes with Escape Artist or Str DC 23")]),
          ],
        },
        {
          if: inCase("no tree"),
          do: [grant([condition("entangled"), note("Escapes with Escape Artist or Str DC 23")])],
        },
        ...tearsFree(23),
      ],
    },
  },
  "Soften Earth and Stone": {
    summary:
      "Unworked ground softens 1 to 4 feet deep: wet earth to mud, dry earth to sand and rock to clay. A ceiling or cliff may slump. Name those who stand in mud or sand.",
    variants: ["loose dirt"],
    cast: [
      {
        save: "ref",
        if: inCase("none"),
        keywords: ["hindrance"],
        do: [
          grant([forbid("movement"), forbid("attacks"), forbid("casting")], { for: "1d2" }),
          grant([halfSpeed, forbid("running")], { for: 1, on: "saved" }),
        ],
      },
      { if: inCase("loose dirt"), do: [grant([halfSpeed, forbid("running")], { for: 1 })] },
    ],
    leftToTable: "Those who cross the soft ground in later rounds, and any collapse.",
  },
  "Solid Fog": {
    summary:
      "Fog as thick as porridge hides and clogs all inside, and takes 1d6 off a fall for each 10 feet. Only a severe wind clears it. Name or trigger those who are in it.",
    variants: ["leaves"],
    stands: true,
    trigger: {
      atCast: true,
      stages: [
        { if: inCase("none"), do: [grant(fog)] },
        { if: inCase("none"), keywords: ["hindrance"], do: [grant(mire)] },
        leaving,
      ],
    },
  },
  "Song of Discord": {
    summary: "Each turn its hearers are as likely as not to fall on whoever is nearest, with all that they have.",
    keywords: ["hearing"],
    cast: gives(
      at(
        "own turn",
        [
          {
            die: 100,
            do: [
              tell("It attacks the nearest conscious creature as best it can.", { if: { roll: [1, 50] } }),
              tell("It acts as it likes this turn.", { if: { roll: [51, 100] } }),
            ],
          },
        ],
        { inFight: true },
      ),
    ),
  },
  "Soul Bind": {
    summary:
      "Shuts the soul of the newly dead in a black sapphire worth 1,000 gp a Hit Die. Nothing brings it back until the gem is broken or dispelled.",
    targets: { ...one, only: { is: ["dead"], deadRoundsAtMost: "1/level" } },
    cast: gives(forbid("raising")),
  },
  "Sound Burst": {
    summary: "A crash of noise hurts everyone in it, and may stun those who can hear.",
    targets: unsilenced,
    cast: [
      ...against("none", damage("1d8", "sonic")),
      { save: "fort", keywords: ["hearing"], do: [grant([condition("stunned")], { for: 1 })] },
    ],
  },
  "Speak with Animals": {
    summary: "You and animals understand each other. They are no friendlier or cleverer for it.",
  },
  "Speak with Dead": {
    summary:
      "A corpse with a mouth gives terse answers to one question for every two levels, from what it knew in life. It will not answer twice in a week.",
    targets: { ...one, only: { is: ["dead"], isNot: ["undead"], notUnder: ["Speak with Dead"] } },
    variants: ["same alignment"],
    cast: ["none", "same alignment"].map((variant) => ({
      if: inCase(variant),
      do: [
        grant([note("Answers the caster's questions")]),
        grant([note("Cannot be questioned anew")], { on: "always", for: 7, unit: "days" }),
      ],
    })),
  },
  "Speak with Plants": {
    summary:
      "You and plants understand each other, though a common plant knows little beyond its own patch. They are no friendlier for it.",
  },
  "Spectral Hand": {
    summary:
      "A ghostly hand, made of some of your hit points, delivers your touch spells of up to level 4 from afar. It is incorporeal, with improved evasion and Armor Class 22 + your Int bonus.",
    targets: { ...selfOrOne, only: is("caster") },
    cast: gives(penalty("maxHp", "1d4"), note("+2 on touch attacks made through the hand")),
    leftToTable: "Attacks on the hand, whose hit points stay lost if it is destroyed, and healing those points early.",
  },
  "Spell Immunity": {
    summary:
      "Spells that you name as you cast cannot touch the subject, if they allow spell resistance. It replaces any earlier ward of its kind.",
    ...wardsOffSpells(4),
  },
  "Spell Immunity, Greater": { summary: "As Spell Immunity, against far mightier spells.", ...wardsOffSpells(8) },
  "Spell Resistance": {
    summary: "Hostile magic tends to slide off the subject.",
    targets: one,
    cast: gives({ type: "spellResistance", amount: "12 + 1/level" }),
  },
  "Spell Turning": {
    summary:
      "Spells aimed at you rebound on their casters, until so many spell levels are spent. Touch, area and effect spells, rays among them, pass.",
    cast: gives({ type: "turning", pool: "1d4 + 6" }),
    leftToTable: "When two turnings meet: the minutes for which both may fail, and the rift that may open.",
  },
  Spellstaff: {
    summary:
      "Your staff keeps one spell that you can cast, to be loosed later at no further cost. You can have one such staff.",
    leftToTable: "Paying for the stored spell as it is stored, and casting it free later.",
  },
  "Spider Climb": {
    summary:
      "With its hands free, the subject walks on walls and ceilings without checks and without lowering its guard.",
    targets: one,
    cast: gives(note("Climbs at 20 feet, but cannot run while climbing")),
  },
  "Spike Growth": {
    summary:
      "Plants and roots turn to hidden barbs that lame walkers; ten minutes and a Heal check at the spell's DC also mend that. Name a walker once for each 5 feet. A rogue finds it at DC 25 + its level.",
    ...spikes("1d4"),
  },
  "Spike Stones": {
    summary:
      "Rock grows hidden points, crossed at half speed, that lame walkers; ten minutes and a Heal check at the spell's DC also mend that. Name a walker once for each 5 feet. A rogue finds it at DC 29.",
    ...spikes("1d8"),
  },
  "Spiritual Weapon": {
    summary:
      "A weapon of force fights by itself. Turning it on a new foe is a move action. Name its foe once for each blow.",
    brittle: true,
    trigger: {
      atCast: true,
      offered: "caster's turn",
      targets: { shots: true, attack: "melee", aim: { baseAttack: true, best: ["wis"] } },
      stages: does(damage("1d8 + 1/3 levels max 5", "force")),
    },
    leftToTable: "Its critical hits, if a weapon of its form threatens on less than 20 or does more than double.",
  },
  Statue: {
    summary:
      "The subject becomes stone of hardness 8 that still senses and needs no air or food. It can turn to flesh, act and turn back, all freely.",
    targets: one,
    cast: gives(
      { type: "reduction", amount: 8, unless: "adamantine" },
      ...(["acid", "cold", "electricity", "fire", "sonic", "force"] as const).map(
        (energy) => ({ type: "resist", energy, amount: 8 }) as const,
      ),
      immune("breath"),
    ),
    leftToTable: "Harm that catches it while it is flesh, which its hardness does not lessen.",
  },
  Status: {
    summary: "You always know where your companions are and how they fare, while they live and share your plane.",
    targets: { count: "1/3 levels min 1", only: living },
  },
  "Stinking Cloud": {
    summary:
      "A reeking fog makes the living retch while they stay in it and for a little after. Trigger it each round for all who are inside.",
    trigger: {
      atCast: true,
      offered: "caster's turn",
      stages: [
        { if: { isAll: ["nauseated"], under: ["Stinking Cloud"] }, do: [retching] },
        { if: { ...living, isAll: ["nauseated"], notUnder: ["Stinking Cloud"] }, save: "fort", do: [retching] },
        { if: { ...living, isNot: ["nauseated"] }, save: "fort", do: [retching] },
        hides,
      ],
    },
  },
  "Stone Shape": { summary: "Moulds stone into any rough form. Anything with moving parts fails 30% of the time." },
  "Stone Tell": {
    summary:
      "Rock, natural or worked, tells you what has touched it and what lies behind it, so far as a rock would know.",
  },
  "Stone to Flesh": {
    summary: "Brings a petrified creature back, if it survives the shock, or turns plain stone to lifeless meat.",
    targets: { ...one, only: is("petrified") },
    resistible: false,
    cast: [...against("none", lift({ conditions: ["petrified"] })), { save: "fort", dc: 15, do: [{ type: "slay" }] }],
  },
  Stoneskin: {
    summary: "The subject's skin turns weapons like granite, until it is chipped away.",
    targets: one,
    cast: gives({ type: "reduction", amount: 10, unless: "adamantine", pool: "10/level max 150" }),
  },
  "Storm of Vengeance": {
    summary:
      "While you concentrate a vast cloud brings thunder, then acid in round 2, six bolts at different targets in round 3, hail in round 4, and blinding rain to round 10.",
    durations: [{ for: 10 }],
    variants: ["acid", "bolt", "hail", "rain"],
    trigger: {
      atCast: true,
      offered: "caster's turn",
      stages: [
        {
          save: "fort",
          if: { variant: ["none"], round: [1, 1] },
          do: [grant([condition("deafened")], { for: "1d4", times: 10, unit: "minutes" })],
        },
        ...storms("acid", [2, 2], { do: [damage("1d6", "acid")] }),
        ...storms("bolt", [3, 3], { save: "ref", do: [blast("10d6", "electricity")] }),
        ...storms("hail", [4, 4], { do: [damage("5d6", "untyped")] }),
        ...storms("rain", [5, 10], {
          do: [
            grant(
              [
                { type: "speed", times: 0.25 },
                { type: "missChance", amount: 20 },
                note("Sees 5 feet, and can make no ranged attacks"),
              ],
              { for: 1 },
            ),
          ],
        }),
      ],
    },
    leftToTable:
      "Concentration to cast in the rain, at the storm's DC + the spell's level, and ending a sustained storm after round 10.",
  },
  Suggestion: {
    summary:
      "A creature takes up a course that you put in a sentence or two, now or on a cue. Anything plainly harmful to it breaks the spell.",
    ...suggests(1),
  },
  "Suggestion, Mass": { summary: "One Suggestion sways a whole group.", ...suggests("1/level") },
  "Summon Instrument": { summary: "An ordinary instrument, small enough to carry, appears and sounds for you alone." },
  ...summonings("Summon Monster", "monster", "creature of another plane"),
  ...summonings("Summon Nature's Ally", "nature's ally", "creature of the wild"),
  "Summon Swarm": {
    summary:
      "Bats, rats or spiders swarm over whoever shares their space, then chase the nearest creature. You cannot steer them.",
    summons: oneKindOf(1, "Bat Swarm", "Rat Swarm", "Spider Swarm"),
  },
  Sunbeam: {
    summary:
      "Once a round, as a standard action, you loose a line of blinding sunlight. It is worst for undead, oozes and fungi, and destroys undead that dread the sun.",
    ...sunlit,
    trigger: {
      atCast: true,
      uses: "1/3 levels max 6",
      offered: "caster's turn",
      stages: sunlight("4d6", "1d6/level max 20"),
    },
  },
  Sunburst: {
    summary:
      "A silent globe of sunlight burns and blinds. It is worst for undead, oozes and fungi, and destroys undead that dread the sun.",
    ...sunlit,
    cast: sunlight("6d6", "1d6/level max 25"),
    leftToTable: "Ending the darkness spells below level 9 that lie within it.",
  },
  ...symbols,
  "Sympathetic Vibration": {
    summary:
      "A freestanding building shakes itself apart round by round, whatever its hardness. It does nothing to creatures, not even constructs.",
    trigger: { offered: "caster's turn", targets: one, stages: does(damage("2d10", "untyped")) },
    leftToTable: "Whether a sheet that is named stands for a freestanding building: name no creature.",
  },
  Sympathy: {
    summary:
      "A place or object draws one named kind of creature, or one alignment. Trigger it for each who comes near; one who resists saves again 1d6 × 10 minutes later.",
    counters: ["Antipathy"],
    trigger: { stages: against("will", grant([note("Must stay by the place, or touch the object")])) },
  },
};
