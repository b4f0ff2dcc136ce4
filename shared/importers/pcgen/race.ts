import type { Monster } from "../../content/creatures/monster.js";
import { unliving } from "../../content/creatures/types.js";
import { type Ability, abilities, bonusOf, type Scores } from "../../core/abilities.js";
import { own } from "../../core/records.js";
import { quoted, some } from "../../core/review.js";
import { type CreatureType, creatureTypes } from "../../core/vocabulary.js";
import { type Body, classKey, type Notes, statBlockFor } from "../found.js";
import { type Lines, valuesOf } from "./lines.js";

/** PCGen stores only the name of a race, and leaves the rest to its own data. */
export interface Race {
  readonly scores: Scores;
  readonly body: Body;
  readonly block: Monster | undefined;
  /** The Hit Dice of the stat block that are the race's own: none for a race shown as a 1st-level warrior. */
  readonly hitDice: number;
}

type Adjustments = Partial<Record<Ability, number>>;

/** The races that have no stat block. */
const plainRaces: Readonly<Record<string, Body & { readonly adjustments?: Adjustments }>> = {
  human: { subtypes: ["human"] },
  "half-elf": { subtypes: ["elf"] },
  "half-orc": { subtypes: ["orc"], adjustments: { str: 2, int: -2, cha: -2 } },
};

/** The scores of every 1st-level warrior in the SRD, before its race. Other stat blocks start from 10 or 11. */
const warriorScores = { str: 13, dex: 11, con: 12, int: 10, wis: 9, cha: 8 };

const undeadNames = /\b(ghost|lich|skeleton|vampire|zombie)\b/i;

function isWarrior({ name }: Monster): boolean {
  return name.endsWith("1st-Level Warrior");
}

function adjusted(stored: Record<Ability, number>, block: Monster | undefined, adjustments: Adjustments = {}): Scores {
  const score = (ability: Ability): number | null => {
    const usual = block?.abilities[ability];
    // It lacks the ability.
    if (usual === null || usual === 0) return usual;
    const racial =
      block && usual ? (isWarrior(block) ? usual - warriorScores[ability] : 2 * bonusOf(usual)) : adjustments[ability];
    return racial ? Math.max(1, stored[ability] + racial) : stored[ability];
  };
  return Object.fromEntries(abilities.map((ability) => [ability, score(ability)])) as Scores;
}

export function racialType(className: string): CreatureType | undefined {
  return creatureTypes.find((type) => type === classKey(className));
}

function bodyOf(block: Monster, hasOwnDice: boolean): Body {
  const { creatureType, subtypes, size, speed, defences, elements, powers, armor = {} } = block;
  // That figure is the stat block's own, and wrong at other scores and levels.
  const traits = block.traits?.filter((trait) => !trait.startsWith("Grapple "));
  const { armor: _worn, shield: _held, maxDex: _limit, ...bare } = armor;
  const own = hasOwnDice && { attacks: block.attacks, powers };
  return { creatureType, subtypes, size, speed, defences, elements, traits, armor: bare, ...own };
}

export function raceOf(
  lines: Lines,
  stored: Record<Ability, number>,
  bestiary: readonly Monster[],
  notes: Notes,
): Race {
  const name = lines("RACE")[0]?.value ?? "";
  const templates = lines("TEMPLATESAPPLIED").flatMap((line) => valuesOf(line, "NAME").slice(0, 1));
  const plain = own(plainRaces, classKey(name.split("(")[0] ?? ""));
  const block = plain ? undefined : statBlockFor(bestiary, name);
  if (block) notes.guessed.push(`The race ${quoted(name)} takes its figures from the bestiary's ${block.name}.`);
  else if (!plain)
    notes.leftOut.push(`All that comes of its race (${name || "none given"}), which the bestiary lacks.`);
  if (templates.length > 0) notes.leftOut.push(`What these templates change, undeath aside: ${some(templates)}.`);

  const hitDice = block && !isWarrior(block) ? block.level : 0;
  const { adjustments, ...body } = { ...plain, ...(block && bodyOf(block, hitDice > 0)) };
  const isUndead = [...templates, ...(block ? [] : [name])].some((each) => undeadNames.test(each));
  const byClass = lines("CLASS")
    .map((line) => racialType(line.value))
    .find(Boolean);
  const creatureType = isUndead ? "undead" : (body.creatureType ?? byClass);
  const scores = adjusted(stored, block, adjustments);
  const lifeless = creatureType !== undefined && unliving.includes(creatureType);
  return { scores: lifeless ? { ...scores, con: null } : scores, body: { ...body, creatureType }, block, hitDice };
}
