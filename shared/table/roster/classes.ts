import { domains } from "../../catalogue/levels.js";
import { didYouMean } from "../../catalogue/names.js";
import { type OtherClass, otherClasses } from "../../content/classes/other-classes.js";
import type { Book, ClassDefinition } from "../../core/book.js";
import type { ClassLevels, Sheet } from "../../core/character.js";
import { own } from "../../core/records.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import { count, list } from "../../core/words.js";
import type { MagicSystem } from "../../systems/magic-system.js";

const classLevelMax = 20;

export function classesOf(system: MagicSystem, book: Book): Record<string, ClassDefinition> {
  return {
    ...system.classes,
    ...Object.fromEntries(Object.entries(book.classes).filter(([, { system: id }]) => id === system.id)),
  };
}

/** Those that cast nothing themselves: the SRD's, and the GM's. */
export function otherClassesOf(book: Book): Record<string, OtherClass> {
  return {
    ...otherClasses,
    ...Object.fromEntries(Object.entries(book.classes).filter(([, { system }]) => system === "none")),
  } as Record<string, OtherClass>;
}

function checkDomains({ domains: chosen }: ClassLevels, book: Book): Refusal | undefined {
  const stray = chosen?.find(
    (domain) =>
      !domains.includes(domain) &&
      !Object.values(book.spells).some((spell) => own(spell.domains, domain) !== undefined),
  );
  return stray === undefined
    ? undefined
    : refuse("invalid", `No spell is in a domain "${stray}".${didYouMean(stray, domains)}`);
}

/** The classes that some levels advance. They need not be named where there is no choice. */
function advancedBy(
  levels: ClassLevels,
  { advancesFrom, advancesAtOnce = 1, levelMax = classLevelMax }: OtherClass,
  tracks: readonly string[],
): readonly string[] | Refusal {
  const { class: id, level, advances } = levels;
  if (level > levelMax) return refuse("invalid", `The class ${id} has ${levelMax} levels.`);
  if (advancesFrom === undefined)
    return advances?.length ? refuse("invalid", `The class ${id} advances no casting class.`) : [];
  const chosen = [...new Set(advances ?? tracks)];
  const stray = chosen.find((track) => !tracks.includes(track));
  if (stray !== undefined)
    return refuse("invalid", `The class ${id} cannot advance ${stray}: the sheet casts only as ${list(tracks)}.`);
  return chosen.length > advancesAtOnce
    ? refuse(
        "invalid",
        `The class ${id} advances ${count(advancesAtOnce, "class", "classes")}. Say which: ${list(tracks, "or")}.`,
      )
    : chosen;
}

/** A caster's casting classes, at the levels that its prestige classes bring them to (E10). */
export function tracksFor({ classes }: Sheet, system: MagicSystem, book: Book): readonly ClassLevels[] | Refusal {
  if (new Set(classes.map((levels) => levels.class)).size < classes.length)
    return refuse("invalid", "Give each class once.");
  const [known, others] = [classesOf(system, book), otherClassesOf(book)];
  const casting = classes.filter((levels) => own(known, levels.class));
  const gains = new Map(casting.map((levels) => [levels.class, 0]));
  for (const levels of classes.filter((each) => !casting.includes(each))) {
    const other = own(others, levels.class);
    const ids = Object.keys(known);
    if (!other)
      return refuse(
        "invalid",
        `${system.name} has no class "${levels.class}".${didYouMean(levels.class, [...ids, ...Object.keys(others)]) || ` It has ${list(ids)}.`}`,
      );
    const advanced = advancedBy(levels, other, [...gains.keys()]);
    if (isRefusal(advanced)) return advanced;
    for (const track of advanced)
      gains.set(track, (gains.get(track) ?? 0) + Math.max(0, levels.level - (other.advancesFrom ?? 1) + 1));
  }
  if (casting.length === 0)
    return refuse(
      "invalid",
      `A ${system.name} caster needs at least one class${classes.length > 0 ? " that casts" : ""}.`,
    );
  const misfit = casting.find(({ advances }) => advances?.length);
  if (misfit) return refuse("invalid", `The class ${misfit.class} advances no other.`);
  const refusal = casting.map((levels) => checkDomains(levels, book)).find(Boolean);
  if (refusal || casting.length === classes.length) return refusal ?? classes;
  return casting.map((levels) => ({
    ...levels,
    level: Math.min(classLevelMax, levels.level + (gains.get(levels.class) ?? 0)),
  }));
}
