import { schoolNamed } from "../../core/review.js";
import { capitalised } from "../../core/words.js";
import { levelToCast } from "../classes.js";
import { castingClass, type Found, type FoundClass, itemsOf, withRacialCasting } from "../found.js";
import { type Lines, numberIn, valuesOf } from "./lines.js";
import { type Race, racialType } from "./race.js";

/** The classes on the file's own lines. One at level 0 is how PCGen writes a race's casting. */
export function writtenClasses(lines: Lines): FoundClass[] {
  const gained = new Map<string, number>();
  const advancing = new Map<string, Set<string>>();
  for (const { text, value } of lines("CLASSABILITIESLEVEL")) {
    const [by = ""] = value.split("=");
    for (const [, name = ""] of text.matchAll(/SPELLCASTER[^|\]]{0,100}\|CHOICE:([^|\]]+)/g)) {
      gained.set(name, (gained.get(name) ?? 0) + 1);
      advancing.set(by, (advancing.get(by) ?? new Set<string>()).add(name));
    }
  }
  return lines("CLASS").map((line) => ({
    name: line.value,
    level: numberIn(line),
    advanced: gained.get(line.value) ?? 0,
    advances: [...(advancing.get(line.value) ?? [])],
  }));
}

/** The racial Hit Dice that the file has no lines for. */
export function unwrittenDice(written: readonly FoundClass[], { hitDice }: Race): number {
  return written.some(({ name, level }) => level > 0 && racialType(name)) ? 0 : hitDice;
}

/** With its race's Hit Dice and casting. A caster that the bestiary lacks has the level that its spells need. */
export function allClasses(lines: Lines, written: readonly FoundClass[], race: Race): FoundClass[] {
  const dice = unwrittenDice(written, race);
  const racial = { name: capitalised(race.block?.creatureType ?? "humanoid"), level: dice, advanced: 0 };
  const needed = new Map<string, number>();
  for (const { fields } of lines("SPELLNAME")) {
    const id = castingClass(fields.get("CLASS") ?? "");
    const level = Number(fields.get("SPELLLEVEL"));
    if (id && level <= 9 && fields.get("BOOK") !== "Innate")
      needed.set(id, Math.max(needed.get(id) ?? 0, levelToCast(id, level)));
  }
  return withRacialCasting([...(dice > 0 ? [racial] : []), ...written], race.block?.castsAs).map((each) =>
    each.level + each.advanced > 0 ? each : { ...each, advanced: needed.get(castingClass(each.name) ?? "") ?? 0 },
  );
}

export function schooling(lines: Lines): Pick<Found, "specialty" | "prohibited"> {
  const wizard = lines("CLASS").find((line) => castingClass(line.value) === "wizard");
  const stated = lines("CLASSABILITIESLEVEL").flatMap((line) => valuesOf(line, "SPECIALTY"));
  // An Evoker's or Illusionist's school begins with the same three letters.
  const subclass = /^(abj|con|div|enc|evo|ill|nec|tra)\w+(er|ist)$/i.exec(wizard?.fields.get("SUBCLASS") ?? "");
  return {
    specialty: stated.find(schoolNamed) ?? subclass?.[1],
    prohibited: itemsOf(wizard?.fields.get("PROHIBITED")).filter((school) => school.toLowerCase() !== "none"),
  };
}
