import { progressions } from "../../content/classes/progressions.js";
import { abilityNames } from "../../core/abilities.js";
import type { Book } from "../../core/book.js";
import type { ClassLevels, Sheet } from "../../core/character.js";
import { mapped, own } from "../../core/records.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import { tracksOf } from "../../core/sheet.js";
import type { Spell } from "../../core/spell.js";
import { list } from "../../core/words.js";
import { scoreValue } from "../../rules/scores.js";
import type { CastRequest } from "../magic-system.js";
import { classOf, has } from "./classes.js";
import type { Caster } from "./events.js";

/** The class that casts, and the spell's level for it before metamagic. */
export interface Access {
  readonly levels: ClassLevels;
  readonly level: number;
}

/** The lowest level at which the class's list or the character's domains have it (M5). */
function listedLevel(spell: Spell, levels: ClassLevels, book: Book): number | undefined {
  const definition = classOf(book, levels.class);
  let lowest = own(spell.levels, definition.id) ?? own(spell.levels, definition.list);
  for (const domain of levels.domains ?? []) {
    const level = own(spell.domains, domain);
    if (level !== undefined && (lowest === undefined || level < lowest)) lowest = level;
  }
  return lowest;
}

function highestLevel(levels: ClassLevels, book: Book): number {
  const { progression } = classOf(book, levels.class);
  return (typeof progression === "string" ? progressions[progression] : progression)[levels.level - 1] ?? -1;
}

function accessAs(caster: Caster, levels: ClassLevels, request: CastRequest, book: Book): Access | Refusal {
  const { spell } = request;
  const { name, spells } = caster.sheet;
  const barred = (why: string): Refusal => refuse("spell-unavailable", why);
  const level = listedLevel(spell, levels, book);
  if (level === undefined) return barred(`${spell.name} is not on ${name}'s ${levels.class} list.`);
  if (levels.prohibited?.includes(spell.school))
    return barred(`${spell.name} is ${spell.school}, a school ${name} has given up.`);
  if (spells && !spells.includes(spell.name)) return barred(`${name} does not know ${spell.name}.`);
  const heightened = Math.max(level, request.heighten ?? 0);
  const highest = highestLevel(levels, book);
  if (heightened + request.raised > highest) {
    const reach = highest < 0 ? "casts no spells yet" : `casts up to level ${highest}`;
    const raised = heightened + request.raised > level ? " with that metamagic" : "";
    return barred(
      `${spell.name} is level ${heightened + request.raised}${raised}; a level-${levels.level} ${levels.class} ${reach}.`,
    );
  }
  const { ability } = classOf(book, levels.class);
  const score = scoreValue(caster, ability, true) ?? 0;
  if (score < 10 + heightened)
    return barred(`${spell.name} needs ${abilityNames[ability]} ${10 + heightened}; ${name} has ${score}.`);
  return { levels, level };
}

/** The tracks that `as` leaves to choose from. */
export function tracksNamed({ sheet }: Caster, as: string | undefined): readonly ClassLevels[] {
  return as === undefined ? tracksOf(sheet) : tracksOf(sheet).filter((levels) => levels.class === as);
}

function noSuchTrack({ sheet }: Caster, as: string | undefined): Refusal {
  const classes = tracksOf(sheet).map((levels) => levels.class);
  if (as === undefined)
    return refuse("invalid", `Say with "as" which of ${sheet.name}'s classes is meant: ${list(classes, "or")}.`);
  return refuse("invalid", `${sheet.name} has no ${as} levels, only ${list(classes)}.`);
}

export function oneTrack(caster: Caster, as: string | undefined): ClassLevels | Refusal {
  const [levels, another] = tracksNamed(caster, as);
  return levels && !another ? levels : noSuchTrack(caster, as);
}

export function access(caster: Caster, request: CastRequest, book: Book): Access | Refusal {
  const { spell } = request;
  const tracks = tracksNamed(caster, request.as);
  const tried = mapped(tracks, (levels) => accessAs(caster, levels, request, book));
  const [able, alsoAble] = tried.filter((result) => !isRefusal(result));
  if (able && !alsoAble) return able;
  if (alsoAble || tracks.length === 0) return noSuchTrack(caster, request.as);
  const listing = tracks.filter((levels) => listedLevel(spell, levels, book) !== undefined);
  const [levels, another] = listing.length > 0 ? listing : tracks;
  if (!request.force) return tried[tracks.indexOf(levels as ClassLevels)] as Refusal;
  if (!levels || another) return noSuchTrack(caster, request.as);
  return { levels, level: listedLevel(spell, levels, book) ?? spell.levels.wizard ?? lowestLevel(spell) };
}

function lowestLevel(spell: Spell): number {
  return Math.min(9, ...Object.values(spell.levels), ...Object.values(spell.domains));
}

export function offers(caster: Caster, spell: Spell, book: Book): string[] {
  const [{ spells }, classes] = [caster.sheet, tracksOf(caster.sheet)];
  if (spells && !spells.includes(spell.name)) return [];
  return classes.filter((levels) => listedLevel(spell, levels, book) !== undefined).map((levels) => levels.class);
}

export function checkSheet(sheet: Sheet, book: Book): Refusal | undefined {
  for (const levels of tracksOf(sheet)) {
    const definition = classOf(book, levels.class);
    if (levels.specialty && !has(definition, "specialty"))
      return refuse("invalid", `A ${levels.class} has no specialty school.`);
    if (levels.domains?.length && !has(definition, "domains"))
      return refuse("invalid", `A ${levels.class} has no domains.`);
    if (levels.specialty && levels.prohibited?.includes(levels.specialty)) {
      return refuse("invalid", `${levels.specialty} cannot be both the specialty and prohibited.`);
    }
  }
  return undefined;
}
