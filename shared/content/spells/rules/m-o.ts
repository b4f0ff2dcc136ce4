// The figures are Open Game Content: see OGL.txt.

import type { Formula } from "../../../core/formula.js";
import type { Element, Operation, SpellRules, Stage } from "../../../core/operations.js";
import {
  against,
  at,
  blast,
  bonus,
  checked,
  condition,
  damage,
  does,
  endsWhen,
  forbid,
  type Grimoire,
  gives,
  grant,
  immune,
  inCase,
  is,
  isNot,
  lift,
  living,
  type MomentStep,
  note,
  one,
  onePerLevel,
  penalty,
  selfOrOne,
} from "../writing.js";
import { opposite, type Side, smites } from "./alignment.js";
import { oneKindOf } from "./bringing.js";
import { curses } from "./curses.js";
import { anyOtherWish, enhances, undoesHarm, vanishes } from "./families.js";
import { wardAgainst } from "./wards.js";
import { fog, leaving, zone } from "./zones.js";

const perFourLevels = "1/4 levels max 5";
const befogged = [penalty("will", 10, "competence"), note("-10 on Wis checks (competence)")];

function circleAgainst(foe: Side): Grimoire[string] {
  return {
    summary: `Wards the one you touch, and all in a 10-foot radius, against ${foe} creatures and mental control, and keeps out summoned creatures that are not ${opposite[foe]}. Drawn inward, it imprisons a called one for a day a level.`,
    variants: ["inward", "leaves"],
    durations: [{ for: "1/level", unit: "days", if: inCase("inward") }],
    cast: [
      { if: inCase("none"), do: [grant(wardAgainst(foe))] },
      { if: inCase("inward"), do: [grant([note("Cannot cross or disturb the circle")])] },
    ],
    trigger: { stages: [{ if: inCase("none"), do: [grant(wardAgainst(foe))] }, leaving] },
    leftToTable: "Who enters or leaves the circle: trigger it for them. A prisoner's attempts to escape.",
  };
}

function enchanted(amount: Formula, only: "made" | "natural", one = true): Element[] {
  return [{ type: "weapon", amount, as: ["magic"], only, ...(one && { one }) }];
}

/** A case for each number of spheres that catch the targets, and of those that strike the first target itself. */
function meteors(): SpellRules {
  const numbers = ["one", "two", "three", "four"];
  const cases = numbers.flatMap((word, last) =>
    [undefined, ...numbers.slice(0, last + 1)].map((struck, hits) => ({
      name: `${word} ${last === 0 ? "sphere" : "spheres"}${struck ? `, ${struck} hitting the first target` : ""}`,
      spheres: last + 1,
      hits,
    })),
  );
  const where = (holds: (each: (typeof cases)[number]) => boolean): string[] =>
    cases.filter(holds).map(({ name }) => name);
  const fire = blast("6d6", "fire");
  return {
    variants: cases.map(({ name }) => name),
    ask: "It depends on how many of the four spheres catch the targets.",
    cast: numbers.flatMap((_, before): Stage[] => [
      {
        save: "none",
        if: { named: "first", variant: where(({ hits }) => hits > before) },
        do: [fire, damage("2d6", "untyped")],
      },
      {
        save: "ref",
        if: { named: "first", variant: where(({ hits, spheres }) => hits <= before && spheres > before) },
        do: [fire],
      },
      { save: "ref", if: { named: "later", variant: where(({ spheres }) => spheres > before) }, do: [fire] },
    ]),
  };
}

/** A case for each pair of how well the dreamer is known and what the caster has of it. */
function nightmare(): SpellRules {
  const knowledge = { unknown: 10, "heard of": 5, met: 0, "known well": -5 };
  const connections = { "": 0, likeness: -2, possession: -4, "body part": -10 };
  const cases = Object.keys(knowledge)
    .flatMap((known) => Object.keys(connections).map((link) => (link ? [known, link] : [known])))
    .filter(([known, link]) => known !== "unknown" || link);
  const named = (word: string): string[] =>
    cases.filter((words) => words.includes(word)).map((words) => words.join(", "));
  const saveModifiers = Object.entries({ ...knowledge, ...connections })
    .filter(([, amount]) => amount !== 0)
    .map(([word, amount]) => ({ amount, if: inCase(...named(word)) }));
  const weary = grant([condition("fatigued"), note("Cannot regain arcane spells")], { for: 24, unit: "hours" });
  return {
    variants: cases.map((words) => words.join(", ")),
    cast: [{ saveModifiers, do: [damage("1d10", "untyped"), weary] }],
  };
}

function foresees(variant: string, to: "attack" | "saves" | "checks" | "ac", ...ending: Element[]): Operation {
  return grant([bonus(to, "1/level max 25", "insight"), ...ending], { for: 1, if: inCase("none", variant) });
}

export const spellsMToO: Grimoire = {
  "Mage Armor": {
    summary: "Weightless armor of force, which hinders nothing and stops incorporeal blows too.",
    targets: one,
    cast: gives(bonus("ac", 4, "armor")),
  },
  "Mage Hand": {
    summary:
      "You lift a loose, mundane object of up to 5 pounds from afar, and shift it 15 feet with each move action.",
  },
  "Mage's Disjunction": {
    summary:
      "Ends every spell in a 40-foot burst but those on you, and strips the magic from items that fail a Will save.",
    leftToTable:
      "Magic items, and the 1% chance a caster level of undoing an artifact or an antimagic field. Destroying an artifact calls for a Will save (DC 25) against losing all spellcasting.",
  },
  "Mage's Faithful Hound": {
    summary:
      "An unseen watchdog barks at anything Small or larger within 30 feet, even the invisible, and bites at +10 once a round within 5 feet. It ends if you go 100 feet away.",
    trigger: {
      targets: one,
      stages: does(damage("2d6 + 3", "weapon", { bypasses: ["magic", "piercing"] })),
    },
    leftToTable:
      "Its attack roll, at +10: trigger it for a hit. Once it starts to bark, it lasts only a round for each caster level.",
  },
  "Mage's Lucubration": {
    summary: "Brings back to mind, ready to cast, one spell of up to 5th level that you cast in the last day.",
  },
  "Mage's Magnificent Mansion": {
    summary:
      "A hidden door opens, for those you choose, on a furnished house outside the world, with two servants and a banquet for twelve for each caster level.",
  },
  "Mage's Private Sanctum": {
    summary:
      "Nobody outside an area can see, hear, scry on or read the thoughts of those within, who see out as ever. Anyone can walk in: name or trigger those who are there.",
    ...zone(immune("scrying"), { type: "barrier", spells: ["Detect Thoughts"] }),
  },
  "Mage's Sword": {
    summary:
      "A blade of force attacks once on each of your turns, threatening on 19-20. Changing its target takes a standard action.",
    brittle: true,
    trigger: {
      atCast: true,
      offered: "caster's turn",
      targets: { ...one, attack: "melee", threat: 19, aim: { amount: "3 + 1/level", best: ["int", "cha"] } },
      stages: does(damage("4d6 + 3", "force")),
    },
  },
  "Magic Aura": {
    summary:
      "An item of up to 5 pounds a level reads to detection as mundane, or as whatever magic you choose. One who identifies it sees the truth on a Will save.",
  },
  "Magic Circle against Chaos": circleAgainst("chaotic"),
  "Magic Circle against Evil": circleAgainst("evil"),
  "Magic Circle against Good": circleAgainst("good"),
  "Magic Circle against Law": circleAgainst("lawful"),
  "Magic Fang": {
    summary: "One bite, claw, fist or other natural weapon becomes magical.",
    targets: { ...one, only: living },
    cast: gives(...enchanted(1, "natural")),
  },
  "Magic Fang, Greater": {
    summary: "One natural weapon becomes strongly magical, or all of a creature's become +1.",
    targets: { ...one, only: living },
    variants: ["all natural weapons"],
    cast: does(
      grant(enchanted(perFourLevels, "natural"), { if: inCase("none") }),
      grant(enchanted(1, "natural", false), { if: inCase("all natural weapons") }),
    ),
  },
  "Magic Jar": {
    summary:
      "Your soul enters a gem, and from there can seize bodies within 10 feet a level, trapping their souls in its place. A soul out of range of anywhere to go dies.",
    keywords: ["possession"],
    trigger: {
      atCast: true,
      targets: { ...one, only: { is: ["living", "undead"], isNot: ["mindless"] } },
      stages: [
        {
          save: "will",
          if: { notUnder: ["Magic Jar"], variant: ["none"] },
          do: [
            grant([note("The caster's mind runs this body; its own soul is in the jar")]),
            grant([note("Is proof against this casting")], { on: "saved" }),
          ],
        },
        leaving,
      ],
    },
    variants: ["leaves"],
    leftToTable:
      "The caster's own body, which lies as if dead. Playing the host with the caster's mind and the body's Str, Dex, Con and hit points, and who dies when a body or the jar is lost.",
  },
  "Magic Missile": {
    summary:
      "Darts of force that never miss, shared as you like among creatures within 15 feet of one another. They do nothing to objects.",
    targets: { count: "1 + 1/2 levels after 1 max 4", shots: true },
    cast: does(damage("1d4 + 1", "force")),
  },
  "Magic Mouth": {
    summary:
      "A mouth appears and speaks up to 25 words when something you specify is seen or heard within 15 feet a level. Disguises fool it.",
    targets: one,
  },
  "Magic Stone": {
    summary:
      "Three pebbles become +1 missiles, to sling or to throw with a 20-foot increment. They hit the undead twice as hard.",
    stands: true,
    // Spell resistance is the pebbles', not that of whom they hit.
    resistible: false,
    trigger: {
      uses: 3,
      targets: { count: 3, shots: true, attack: "ranged" },
      stages: does(
        damage("1d6 + 1", "weapon", { bypasses: ["magic", "bludgeoning"], if: isNot("undead") }),
        damage("2d6 + 2", "weapon", { bypasses: ["magic", "bludgeoning"], if: is("undead") }),
      ),
    },
  },
  "Magic Vestment": {
    summary: "Enchants a suit of armor, a shield or plain clothes.",
    targets: one,
    variants: ["shield"],
    cast: does(
      grant([bonus("ac", perFourLevels, "armor enhancement")], { if: inCase("none") }),
      grant([bonus("ac", perFourLevels, "shield enhancement")], { if: inCase("shield") }),
    ),
  },
  "Magic Weapon": {
    summary: "One made weapon, or a monk's unarmed strike, becomes magical.",
    targets: one,
    cast: gives(...enchanted(1, "made")),
  },
  "Magic Weapon, Greater": {
    summary: "One weapon becomes strongly magical, or fifty missiles do until they are shot.",
    targets: one,
    cast: gives(...enchanted(perFourLevels, "made")),
  },
  "Major Creation": {
    summary:
      "Makes a mundane object of plant matter or mineral, up to a cubic foot a level. The rarer the stuff, the sooner it fades; cold iron cannot be made.",
    variants: ["vegetable matter", "stone or base metal", "precious metal", "gems", "rare metal"],
    durations: [
      { for: "2/level", unit: "hours", if: inCase("none", "vegetable matter") },
      { for: "1/level", unit: "hours", if: inCase("stone or base metal") },
      { for: "20/level", unit: "minutes", if: inCase("precious metal") },
      { for: "10/level", unit: "minutes", if: inCase("gems") },
      { for: "1/level", if: inCase("rare metal") },
    ],
  },
  "Major Image": {
    summary: "A moving illusion with sound, smell and warmth. A blow ends it unless you make it react as it should.",
  },
  "Make Whole": {
    summary:
      "Fully repairs a broken object, 10 cubic feet a level at most. It brings back no magic, and cannot help what is burned, melted or warped, nor a construct.",
  },
  "Mark of Justice": {
    summary:
      "A mark drawn on a willing or bound creature brings down a curse when it does what you forbade. Remove Curse lifts it only at your caster level or higher.",
    targets: one,
    keywords: ["curse"],
    undispellable: true,
    variants: curses.variants,
    ask: "The caster chooses the curse, at the latest when the mark is set off.",
    cast: gives(note("Bears a mark that a forbidden deed will set off")),
    trigger: { targets: { ...one, only: { under: ["Mark of Justice"] } }, stages: curses.stages },
    leftToTable: "When the forbidden deed is done: trigger it then.",
  },
  Maze: {
    summary:
      "The victim vanishes into a labyrinth, and may spend each turn on a DC 20 Int check to find the way back. Plane Shift gets it out; teleporting does not.",
    targets: one,
    durations: [{ for: 10, unit: "minutes" }],
    variants: ["minotaur"],
    cast: [
      {
        if: inCase("none"),
        do: [
          grant([
            forbid("attacks"),
            note("Lost in the maze, out of reach"),
            at("own turn", [
              checked<MomentStep>(
                "int",
                20,
                { type: "end", on: "saved" },
                grant([forbid("actions")], { on: "saved", for: 1 }),
              ),
            ]),
          ]),
        ],
      },
    ],
  },
  "Meld into Stone": {
    summary:
      "You hide within a block of stone with up to 100 pounds of gear, hearing but not seeing, and can cast on yourself. Step out before it ends, and beware of harm to the stone.",
    variants: ["expelled", "stone shaped", "stone destroyed"],
    cast: gives(
      forbid("movement"),
      note("Inside the stone: hears, but sees nothing"),
      at("time is up", does(damage("5d6", "untyped"))),
    ),
    trigger: {
      targets: { ...selfOrOne, only: is("caster") },
      stages: [
        { if: inCase("none", "expelled"), do: [damage("5d6", "untyped"), { type: "end" }] },
        { if: inCase("stone shaped"), do: [damage("3d6", "untyped")] },
        { if: inCase("stone destroyed"), save: "fort", dc: 18, do: [{ type: "end", on: "always" }, { type: "slay" }] },
      ],
    },
    leftToTable:
      "What befalls the stone. Trigger it if the stone is broken, shaped or destroyed, or before a dispelling ends the spell.",
  },
  Mending: { summary: "Closes a small break or tear in an object of up to a pound. It brings back no magic." },
  Message: {
    summary:
      "You trade whispers with those you point at, by any open path within range. Silence or a thick barrier stops them, and nothing is translated.",
    targets: onePerLevel,
  },
  "Meteor Swarm": {
    summary:
      "Four blazing spheres each burst over a 40-foot radius. One aimed at a creature as a ranged touch attack also batters it, and allows it no save.",
    ...meteors(),
  },
  "Mind Blank": {
    summary: "Nothing can sway or read the subject's mind, and no divination or even wish learns anything of it.",
    targets: one,
    cast: gives(immune("mind-affecting", "scrying"), { type: "barrier", against: ["divination"] }),
  },
  "Mind Fog": {
    summary:
      "A thin mist, 20 feet in radius and height, saps the will of those inside and for 2d6 rounds after. One save holds for the whole spell. Wind clears it.",
    durations: [{ for: 30, unit: "minutes" }],
    variants: ["leaves"],
    trigger: {
      atCast: true,
      offered: "every turn",
      stages: [
        {
          save: "will",
          if: { notUnder: ["Mind Fog"], variant: ["none"] },
          do: [
            grant([...befogged, at("time is up", does(grant(befogged, { for: "2d6" })))]),
            grant([note("Has withstood this fog")], { on: "saved" }),
          ],
        },
        { if: { under: ["Mind Fog"], variant: ["leaves"] }, do: [{ type: "end" }, grant(befogged, { for: "2d6" })] },
      ],
    },
    leftToTable: "When one who failed the save walks out: trigger it then, as one who leaves the fog.",
  },
  "Minor Creation": {
    summary:
      "Makes a mundane object of wood, cloth or other dead plant matter, up to a cubic foot a level. Fine work needs a skill check, and it is no use as a spell component.",
  },
  "Minor Image": { summary: "A moving illusion that makes small noises, but no words." },
  Miracle: {
    summary:
      "Your deity copies a cleric spell of up to 8th level or another of up to 7th, undoes a harmful spell, or does something of like power. A far greater favor costs 5,000 XP.",
    variants: ["undo harm"],
    durations: [{ for: 1 }],
    cast: [anyOtherWish, undoesHarm, { if: inCase("undo harm"), do: [lift({ spells: ["Destruction"] })] }],
    leftToTable: "Any other request, whether the deity grants it, and any cost in XP.",
  },
  "Mirage Arcana": {
    summary:
      "Any place passes for another to sight, sound, touch and smell, buildings and all. It neither hides nor adds creatures.",
  },
  "Mirror Image": {
    summary:
      "Copies of you mill about and draw attacks at random; a hit destroys one. Each has Armor Class 10 + size + Dex, and none fools a foe who cannot see.",
    cast: gives({ type: "images", pool: "1d4 + 1/3 levels", most: 8 }),
  },
  Misdirection: {
    summary:
      "Spells that read auras get those of another thing you choose instead of the subject's, unless their caster makes a Will save.",
    targets: one,
    cast: against("none", grant([note("Shows another thing's auras")])),
  },
  Mislead: {
    summary:
      "You vanish, even while attacking, as a walking, talking double takes your place. The double lasts while you concentrate and 3 rounds more.",
    ...vanishes({ ...selfOrOne, only: is("caster") }),
  },
  "Mnemonic Enhancer": {
    summary:
      "For a day you hold three more levels of prepared spells, or get back the one you have just cast, if its level is 3 or less.",
  },
  "Modify Memory": {
    summary:
      "You erase, sharpen, alter or invent up to 5 minutes of a creature's past, concentrating for as long. What makes no sense is shrugged off as a dream.",
    targets: { ...one, only: living },
  },
  "Moment of Prescience": {
    summary:
      "Once, at any time and before the die is thrown, foresight aids one attack, save or opposed check, or your Armor Class against one blow.",
    variants: ["attack", "save", "opposed check", "Armor Class"],
    trigger: {
      uses: 1,
      targets: { ...selfOrOne, only: is("caster") },
      stages: does(
        foresees("attack", "attack", endsWhen("rolls to hit")),
        foresees("save", "saves", endsWhen("saves")),
        foresees("opposed check", "checks"),
        foresees("Armor Class", "ac"),
      ),
    },
    leftToTable:
      "Trigger it just before the roll. What is left of the bonus after that one roll is the table's to take off.",
  },
  Mount: {
    summary: "Calls a willing light horse or pony, saddled and bridled.",
    summons: oneKindOf(1, "Horse, Light", "Pony"),
  },
  "Move Earth": {
    summary:
      "Slowly reshapes soil, but not rock, to 10 feet deep, taking 10 minutes for each 150-foot square. It digs no tunnels and is too slow to bury anyone.",
  },
  "Neutralize Poison": {
    summary:
      "Stops any poison at work in a creature and keeps off more, though harm already done stays. It can instead make a venomous creature or thing harmless.",
    targets: one,
    variants: ["its own venom"],
    cast: [
      { if: inCase("none"), do: [lift({ keywords: ["poison"] }), grant([immune("poison")])] },
      { if: inCase("its own venom"), save: "will", do: [grant([forbid("venom")])] },
    ],
  },
  Nightmare: {
    summary:
      "A dreadful dream, sent over any distance, hurts a sleeper and robs it of rest. The better you know it, and the more you have of it, the harder it is to resist.",
    targets: { ...one, only: { is: ["living"], isNot: ["elf", "elemental", "ooze", "plant"] } },
    ...nightmare(),
    leftToTable: "Whether the target sleeps and dreams, and keeping it from regaining arcane spells.",
  },
  Nondetection: {
    summary: "The subject and its gear are hard to find or read by divination, and harder still if the subject is you.",
    targets: one,
    cast: does<Operation>(
      grant([{ type: "barrier", against: ["divination"], check: "15 + 1/level" }], { if: is("caster") }),
      grant([{ type: "barrier", against: ["divination"], check: "11 + 1/level" }], { if: isNot("caster") }),
    ),
  },
  "Obscure Object": { summary: "Scrying cannot find or see one object, weighing at most 100 pounds a level." },
  "Obscuring Mist": {
    summary:
      "Still mist 20 feet around you hides all that is more than 5 feet off. Wind or fire clears it. Name or trigger those who are in it.",
    ...zone(...fog),
  },
  "Open/Close": {
    summary: "Opens or shuts a door, lid or container of up to 30 pounds from afar, unless anything holds it.",
  },
  "Order's Wrath": {
    summary:
      "A lattice of law fills a 30-foot cube. It wounds and dazes the chaotic, hurts the neutral less, and spares the lawful.",
    ...smites("chaotic", [condition("dazed")], 1),
  },
  "Overland Flight": {
    summary: "You fly for hours and can hustle without tiring, covering 64 miles in eight hours, or 48 if burdened.",
    cast: gives(note("Flies 40 feet (average), or 30 if its armor or load is more than light")),
  },
  "Owl's Wisdom": { summary: "One creature grows wiser for a while.", targets: one, cast: enhances("wis") },
  "Owl's Wisdom, Mass": {
    summary: "Creatures at most 30 feet apart grow wiser for a while.",
    targets: onePerLevel,
    cast: enhances("wis"),
  },
};
