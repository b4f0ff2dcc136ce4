import { spellId } from "../../catalogue/names.js";
import type { Monster } from "../../content/creatures/monster.js";
import { type Ability, abilities } from "../../core/abilities.js";
import type { Innate } from "../../core/arsenal.js";
import { overLimit } from "../../core/limits.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import { quoted, some } from "../../core/review.js";
import { alignments } from "../../core/vocabulary.js";
import { type Found, type Notes, noteLeftOut, thingsMax, totalLevel } from "../found.js";

import { allClasses, schooling, unwrittenDice, writtenClasses } from "./classes.js";
import { combatOf } from "./combat.js";
import { type Build, figuresOf, timesTaken } from "./figures.js";
import { gearOf } from "./gear.js";
import { badNumber, type Line, type Lines, linesByTag, numberIn } from "./lines.js";
import { raceOf } from "./race.js";

function scoresOf(lines: Lines): Record<Ability, number> | Refusal {
  const scores = new Map(lines("STAT").map((line) => [line.value.toLowerCase(), numberIn(line)]));
  const missing = abilities.find((ability) => !scores.has(ability));
  if (missing) return refuse("invalid", `The file has no STAT:${missing.toUpperCase()} line. Is it cut short?`);
  return Object.fromEntries(abilities.map((ability) => [ability, scores.get(ability)])) as Record<Ability, number>;
}

/** A feat is there once for each thing that it was taken for: "Spell Focus (Evocation)", or Toughness twice. */
function featsOf(lines: Lines): string[] {
  const feats = lines("ABILITY").filter(({ fields }) => fields.get("CATEGORY")?.toUpperCase() === "FEAT");
  return [...feats, ...lines("FEAT")].flatMap(({ tag, value, fields }) => {
    const name = tag === "FEAT" ? value : (fields.get("KEY") ?? "");
    const choices = (fields.get("APPLIEDTO") ?? "").split(",").map((choice) => choice.trim());
    return choices.map((choice) => (choice && choice !== "NOCHOICE" ? `${name} (${choice})` : name));
  });
}

function isInnate(line: Line): boolean {
  return line.fields.get("BOOK") === "Innate";
}

/** The file has no caster levels for these, so the stat block's come first. */
function innateOf(lines: Lines, { race, classes }: Build, notes: Notes): Innate[] {
  const racial = race.block?.innate ?? [];
  const casterLevel = totalLevel(classes);
  const further = lines("SPELLNAME")
    .filter((line) => isInnate(line) && !racial.some(({ spell }) => spellId(spell) === spellId(line.value)))
    .map(({ value, fields }) => {
      const times = Number(fields.get("TIMES") ?? 1);
      return { spell: value, casterLevel, ...(times > 0 && { perDay: times }) };
    });
  const names = further.map(({ spell }) => spell);
  if (names.length > 0) notes.guessed.push(`Its level is the caster level of ${some(names)}.`);
  return [...racial, ...further];
}

function noteTheRest(lines: Lines, notes: Notes): void {
  const mode = lines("GAMEMODE")[0]?.value;
  if (mode && !/35e|3\.5/i.test(mode)) notes.guessed.push(`The game mode is ${quoted(mode)}; it was read as 3.5.`);
  const unread = {
    "Followers, who have files of their own": lines("FOLLOWER").map(({ value }) => value),
    "Temporary bonuses": lines("TEMPBONUS").map(({ value }) => value.replace(/^\w+=/, "")),
    "Substitution levels": lines("CLASSABILITIESLEVEL").flatMap(({ fields }) => fields.get("SUBSTITUTIONLEVEL") ?? []),
    "What a familiar or companion gains from its master": lines("MASTER").map(({ value }) => value),
  };
  noteLeftOut(notes, unread);
  notes.leftOut.push("Age, skills but Concentration, and class features that are not named under Guessed.");
}

export function readPcgen(text: string, bestiary: readonly Monster[]): Found | Refusal {
  const byTag = linesByTag(text);
  const lines: Lines = (tag) => byTag.get(tag) ?? [];
  const longest = [...byTag.values()].reduce((most, { length }) => Math.max(most, length), featsOf(lines).length);
  const stored =
    overLimit(longest, thingsMax, "feats, spells, items or other records of one kind") ??
    badNumber(lines) ??
    scoresOf(lines);
  if (isRefusal(stored)) return stored;
  const notes: Notes = { guessed: [], leftOut: [] };
  const race = raceOf(lines, stored, bestiary, notes);
  const written = writtenClasses(lines);
  const unwritten = unwrittenDice(written, race);
  const rolls = lines("CLASSABILITIESLEVEL").length;
  const levels = written.reduce((sum, each) => sum + each.level, 0);
  if (rolls < levels || rolls + unwritten === 0)
    return refuse("invalid", `The file has hit points for ${rolls} of ${levels || "its"} levels. Is it cut short?`);

  const taken = featsOf(lines);
  const racialFeats = unwritten > 0 ? (race.block?.feats ?? []) : [];
  const feats = [...taken, ...racialFeats.filter((feat) => timesTaken(taken, feat.toLowerCase()) === 0)];
  const build: Build = { race, classes: allClasses(lines, written, race), unwritten, feats };
  const { defences, ...figures } = figuresOf(lines, build, notes);
  const gear = gearOf(lines);
  const aligned = lines("ALIGN")[0]?.value.toUpperCase().replace("TN", "N");
  const cr = levels === 0 ? race.block?.cr : undefined;
  const alignment = alignments.find((each) => each === aligned);
  const body = { ...race.body, ...combatOf(gear, build, notes), defences, feats, alignment, cr };
  const innate = innateOf(lines, build, notes);
  noteTheRest(lines, notes);
  const domains = lines("DOMAIN").map((line) => line.value);
  return {
    format: "a PCGen character",
    name: lines("CHARACTERNAME")[0]?.value ?? "",
    abilities: race.scores,
    ...figures,
    classes: build.classes,
    ...schooling(lines),
    domains: domains.length > 0 ? domains : (race.block?.castsAs ?? []).flatMap((each) => each.domains ?? []),
    spells: lines("SPELLNAME").flatMap((line) => (isInnate(line) ? [] : [line.value])),
    omitsAutomaticSpells: true,
    body,
    innate,
    items: gear.flatMap(({ items }) => items),
    master: lines("MASTER")[0]?.value,
    ...notes,
  };
}
