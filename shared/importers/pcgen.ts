import { type Ability, abilities, bonusOf, type Save } from "../core/abilities.js";
import { isRefusal, type Refusal, refuse } from "../core/refusal.js";
import { quoted, schoolNamed, some } from "../core/review.js";
import { baseSave } from "./base-saves.js";
import { castingClass, type Found, type FoundClass, itemsOf } from "./found.js";
import { type Line, linesByTag, valuesOf } from "./pcgen-lines.js";

type Lines = (tag: string) => readonly Line[];

const numberFields = { STAT: "SCORE", CLASS: "LEVEL", CLASSABILITIESLEVEL: "HITPOINTS" } as const;

function badNumber(lines: Lines): Refusal | undefined {
  for (const [tag, field] of Object.entries(numberFields)) {
    const bad = lines(tag).find((line) => !/^\d{1,4}$/.test(line.fields.get(field) ?? ""));
    if (bad) return refuse("invalid", `Line ${bad.number}: ${quoted(bad.value)} needs a whole number as its ${field}.`);
  }
  return undefined;
}

function numberIn(line: Line): number {
  return Number(line.fields.get(numberFields[line.tag as keyof typeof numberFields]));
}

function scoresOf(lines: Lines): Record<Ability, number> | Refusal {
  const scores = new Map(lines("STAT").map((line) => [line.value.toLowerCase(), numberIn(line)]));
  const missing = abilities.find((ability) => !scores.has(ability));
  if (missing) return refuse("invalid", `The file has no STAT:${missing.toUpperCase()} line. Is it cut short?`);
  return Object.fromEntries(abilities.map((ability) => [ability, scores.get(ability)])) as Record<Ability, number>;
}

function classesOf(lines: Lines): FoundClass[] {
  const advances = new Map<string, number>();
  for (const { text } of lines("CLASSABILITIESLEVEL")) {
    for (const [, name = ""] of text.matchAll(/SPELLCASTER[^|\]]{0,100}\|CHOICE:([^|\]]+)/g)) {
      advances.set(name, (advances.get(name) ?? 0) + 1);
    }
  }
  return lines("CLASS")
    .map((line) => ({ name: line.value, level: numberIn(line), advanced: advances.get(line.value) ?? 0 }))
    .filter(({ level }) => level > 0);
}

function schooling(lines: Lines): Pick<Found, "specialty" | "prohibited"> {
  const wizard = lines("CLASS").find((line) => castingClass(line.value) === "wizard");
  const stated = lines("CLASSABILITIESLEVEL").flatMap((line) => valuesOf(line, "SPECIALTY"));
  // An Evoker's or Illusionist's school begins with the same three letters.
  const subclass = /^(abj|con|div|enc|evo|ill|nec|tra)\w+(er|ist)$/i.exec(wizard?.fields.get("SUBCLASS") ?? "");
  return {
    specialty: stated.find(schoolNamed) ?? subclass?.[1],
    prohibited: itemsOf(wizard?.fields.get("PROHIBITED")).filter((school) => school.toLowerCase() !== "none"),
  };
}

function concentrationRanks(lines: Lines): number {
  const skill = lines("SKILL").filter((line) => line.value.toLowerCase() === "concentration");
  return Math.floor(skill.flatMap((line) => valuesOf(line, "RANKS")).reduce((sum, ranks) => sum + Number(ranks), 0));
}

function notesOn(lines: Lines, classes: readonly FoundClass[]): Pick<Found, "guessed" | "leftOut"> {
  const mode = lines("GAMEMODE")[0]?.value;
  const race = lines("RACE")[0]?.value;
  const unknown = classes.filter((each) => baseSave(each, "will") === undefined).map((each) => each.name);
  const guessed = [
    "Hit points are the rolls plus the Con bonus at each level, without feats such as Toughness.",
    "Saves, initiative and Concentration are worked out from classes, scores, ranks and the core feats.",
  ];
  if (mode && !/35e|3\.5/i.test(mode)) guessed.push(`The game mode is ${quoted(mode)}; it was read as 3.5.`);
  const leftOut = [
    `Adjustments for race${race ? ` (${race})` : ""}, templates, age and gear: PCGen stores the scores without them.`,
  ];
  if (unknown.length > 0) leftOut.push(`The base saves of ${some(unknown)}.`);
  return { guessed, leftOut };
}

export function readPcgen(text: string): Found | Refusal {
  const byTag = linesByTag(text);
  const lines: Lines = (tag) => byTag.get(tag) ?? [];
  const scores = badNumber(lines) ?? scoresOf(lines);
  if (isRefusal(scores)) return scores;
  const classes = classesOf(lines);
  const rolls = lines("CLASSABILITIESLEVEL");
  const levels = classes.reduce((sum, each) => sum + each.level, 0);
  if (rolls.length < Math.max(1, levels)) {
    return refuse(
      "invalid",
      `The file has hit points for ${rolls.length} of ${levels || "its"} levels. Is it cut short?`,
    );
  }

  const named = [...lines("ABILITY").map((line) => line.fields.get("KEY")), ...lines("FEAT").map((line) => line.value)];
  const feats = new Set(named.map((name) => name?.toLowerCase()));
  const feat = (name: string, bonus: number): number => (feats.has(name) ? bonus : 0);
  const save = (which: Save, ability: Ability, featName: string): number =>
    classes.reduce((sum, each) => sum + (baseSave(each, which) ?? 0), bonusOf(scores[ability]) + feat(featName, 2));
  const { guessed, leftOut } = notesOn(lines, classes);
  const isInnate = (line: Line): boolean => line.fields.get("BOOK") === "Innate";
  const innate = lines("SPELLNAME").filter(isInnate);
  if (innate.length > 0) leftOut.push(`Spell-like abilities: ${some(innate.map((line) => line.value))}.`);
  return {
    format: "a PCGen character",
    name: lines("CHARACTERNAME")[0]?.value ?? "",
    abilities: scores,
    hp: rolls.reduce((sum, line) => sum + Math.max(1, numberIn(line) + bonusOf(scores.con)), 0),
    classes,
    ...schooling(lines),
    domains: lines("DOMAIN").map((line) => line.value),
    spells: lines("SPELLNAME").flatMap((line) => (isInnate(line) ? [] : [line.value])),
    saves: {
      fort: save("fort", "con", "great fortitude"),
      ref: save("ref", "dex", "lightning reflexes"),
      will: save("will", "wis", "iron will"),
    },
    concentration: concentrationRanks(lines) + bonusOf(scores.con),
    initiative: bonusOf(scores.dex) + feat("improved initiative", 4),
    undead: false,
    guessed,
    leftOut,
  };
}
