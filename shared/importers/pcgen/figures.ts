import { classFeatures, classProgress, type Progress, typeProgress } from "../../content/classes/base-figures.js";
import { bonusOf, type Save, saves } from "../../core/abilities.js";
import { own } from "../../core/records.js";
import { some } from "../../core/review.js";
import { sizes } from "../../core/vocabulary.js";
import { saveAbilities } from "../../rules/scores.js";
import { type Body, classKey, type Found, type FoundClass, type Notes } from "../found.js";
import { type Lines, numberIn, valuesOf } from "./lines.js";
import { type Race, racialType } from "./race.js";

// The totals that PCGen works out each time it opens a file, and so does not store.

export interface Build {
  readonly race: Race;
  readonly classes: readonly FoundClass[];
  /** The racial Hit Dice among `classes` that come from the bestiary. */
  readonly unwritten: number;
  readonly feats: readonly string[];
}

const saveFeats = { fort: "great fortitude", ref: "lightning reflexes", will: "iron will" };
/** A construct's extra hit points, for each of `sizes`. */
const constructHp = [0, 0, 0, 10, 20, 30, 40, 60, 80];

export function timesTaken(feats: readonly string[] | undefined, feat: string): number {
  return (feats ?? []).filter((each) => each.toLowerCase() === feat).length;
}

export function levelIn({ classes }: Build, id: string): number {
  return classes.find(({ name }) => classKey(name) === id)?.level ?? 0;
}

function progressOf(name: string): Progress | undefined {
  const type = racialType(name);
  return type ? typeProgress[type] : own(classProgress, classKey(name));
}

function baseSave({ name, level }: Pick<FoundClass, "name" | "level">, save: Save): number {
  const progress = progressOf(name);
  if (!progress || level === 0) return 0;
  return progress.includes(save) ? 2 + Math.floor(level / 2) : Math.floor(level / 3);
}

/** What a stat block has on a save beyond its Hit Dice, scores and feats, as a halfling has its luck. */
function racialBonus({ block, hitDice }: Race, save: Save): number {
  const whole = block?.saves?.[save];
  if (!block || whole === undefined) return 0;
  const dice = { name: hitDice > 0 ? (block.creatureType ?? "humanoid") : "warrior", level: block.level };
  const feat = 2 * timesTaken(block.feats, saveFeats[save]);
  return whole - baseSave(dice, save) - bonusOf(block.abilities[saveAbilities[save]]) - feat;
}

function hitPoints(lines: Lines, { race, unwritten, feats }: Build): number {
  const { block, scores, body } = race;
  const con = bonusOf(scores.con);
  const rolled = lines("CLASSABILITIESLEVEL").reduce((sum, line) => sum + Math.max(1, numberIn(line) + con), 0);
  const tough = (all: readonly string[] | undefined): number => 3 * timesTaken(all, "toughness");
  if (block && unwritten > 0) {
    const racial = block.hp - tough(block.feats) + (con - bonusOf(block.abilities.con)) * unwritten;
    return rolled + Math.max(unwritten, racial) + tough(feats);
  }
  const bulk = body.creatureType === "construct" ? constructHp[sizes.indexOf(body.size ?? "medium")] : 0;
  return rolled + tough(feats) + (bulk ?? 0);
}

function concentrationRanks(lines: Lines): number {
  const skill = lines("SKILL").filter((line) => line.value.toLowerCase() === "concentration");
  return Math.floor(skill.flatMap((line) => valuesOf(line, "RANKS")).reduce((sum, ranks) => sum + Number(ranks), 0));
}

export function baseAttackOf({ classes }: Build): number {
  return classes.reduce((sum, { name, level }) => sum + Math.floor(level * (progressOf(name)?.[0] ?? 0)), 0);
}

export function figuresOf(
  lines: Lines,
  build: Build,
  notes: Notes,
): Pick<Found, "hp" | "saves" | "concentration" | "initiative"> & Pick<Body, "defences"> {
  const { race, classes, feats } = build;
  const { scores } = race;
  const has = (feat: string): number => Math.min(1, timesTaken(feats, feat));
  const features = classFeatures.filter((feature) => levelIn(build, feature.class) >= feature.from);
  const grace = features.filter(({ graceful }) => graceful).length * Math.max(0, bonusOf(scores.cha));
  const total = (save: Save): number =>
    classes.reduce((sum, each) => sum + baseSave(each, save), 0) +
    racialBonus(race, save) +
    bonusOf(scores[saveAbilities[save]]) +
    2 * has(saveFeats[save]) +
    grace;
  let { defences = {} } = race.body;
  for (const feature of features) {
    const more = feature.defences?.(levelIn(build, feature.class));
    const immune = [...new Set([...(defences.immune ?? []), ...(more?.immune ?? [])])];
    defences = { ...defences, ...more, ...(immune.length > 0 && { immune }) };
  }

  const counted = [...new Set(features.map(({ name }) => name))];
  notes.guessed.push(
    `Hit points, saves, attacks, initiative and Concentration are worked out from ${some(["race", "classes", "scores", "the core feats", ...counted])}.`,
  );
  const unknown = classes.filter(({ name, level }) => level > 0 && !progressOf(name)).map(({ name }) => name);
  if (unknown.length > 0) notes.leftOut.push(`The base saves and base attack bonus of ${some(unknown)}.`);
  return {
    hp: hitPoints(lines, build),
    saves: Object.fromEntries(saves.map((save) => [save, total(save)])) as Found["saves"],
    concentration:
      concentrationRanks(lines) + bonusOf(scores.con ?? scores.cha) + 3 * has("skill focus (concentration)"),
    initiative: bonusOf(scores.dex) + 4 * has("improved initiative"),
    defences,
  };
}
