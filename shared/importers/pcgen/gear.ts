import { armors, shields, weapons, wornMagic } from "../../content/gear/gear.js";
import { plusIn } from "../../rules/weapons.js";
import { wordsOf } from "../attacks.js";
import type { FoundItem } from "../found.js";
import { type Line, type Lines, valuesOf } from "./lines.js";

/** One line of equipment, and what it was taken for. */
export interface Gear {
  readonly name: string;
  readonly kind: "weapon" | "armor" | "shield" | "worn" | "spell" | "natural" | "other";
  /** Its key in the table of its kind. */
  readonly key: string;
  /** The words of its name and of its customization. */
  readonly words: readonly string[];
  /** The bonus in its name, or 0. */
  readonly plus: number;
  /** Where it is worn or held, if it is. */
  readonly place: string | undefined;
  readonly items: readonly FoundItem[];
}

/** "Wand (Sleep/Sorcerer/1st)" keeps its spell in its customization, and "Potion of Blur" only in its name. */
function spellsIn(line: Line): FoundItem[] {
  const { value: name, fields } = line;
  const quantity = Math.floor(Number(fields.get("QUANTITY") ?? 1));
  const item = (kind: string, spell: string, details: string): FoundItem => {
    const number = (tag: string): number | undefined => {
      const digits = new RegExp(`${tag}\\[(\\d+)\\]`).exec(details)?.[1];
      return digits === undefined ? undefined : Number(digits);
    };
    const charges = quantity * (number("CHARGES") ?? (/wand/i.test(kind) ? 50 : 1));
    return {
      name: `${kind} of ${spell}`,
      spell,
      casterLevel: number("CASTERLEVEL"),
      level: number("SPELLLEVEL"),
      charges,
    };
  };
  const [, kind, rest = ""] = /^(Wand|Potion|Oil|Scroll)\b(?: of)? ?(.*)/i.exec(name) ?? [];
  if (kind === undefined) return [];
  const made = (fields.get("CUSTOMIZATION") ?? "").split("SPELLNAME[").slice(1);
  if (made.length > 0) return made.map((details) => item(kind, details.split("]", 1)[0] ?? "", details));
  const spell = rest.startsWith("(") ? rest.slice(1).replace(/\)$/, "").split("/", 1)[0] : rest;
  return spell ? [item(kind, spell, "")] : [];
}

/** The longest key whose words are all among `words`: "Crossbow (Light)" is a `light crossbow`. */
export function keyAmong(table: object, words: readonly string[]): string | undefined {
  return Object.keys(table)
    .filter((key) => key.split(" ").every((word) => words.includes(word)))
    .sort((a, b) => b.length - a.length)[0];
}

/** What lies in a pack has a longer id than what is on the body. */
function placesOf(lines: Lines): Map<string, string> {
  const set = lines("CALCEQUIPSET")[0]?.value ?? "0.1";
  const onBody = lines("EQUIPSET").filter(
    ({ value, fields }) => fields.get("ID")?.replace(/\.\d+$/, "") === set && !/carried/i.test(value),
  );
  return new Map(onBody.map(({ value, fields }) => [fields.get("VALUE") ?? "", value]));
}

const tables = [
  ["worn", wornMagic],
  ["shield", shields],
  ["weapon", weapons],
  ["armor", armors],
] as const;
/** These are named after a weapon or a material, and are neither weapon nor armor. */
const accessories = /^(arrow|bolt|bullet|quiver|case|pouch|boots|gloves|belt|cloak|outfit)|\bbullets?\b/i;

export function gearOf(lines: Lines): Gear[] {
  const places = placesOf(lines);
  return lines("EQUIPNAME").map((line): Gear => {
    const name = line.value;
    const custom = line.fields.get("CUSTOMIZATION") ?? "";
    const mods = /(?:^|[$:])EQMOD=([^$]*)/.exec(custom)?.[1] ?? "";
    const plus = plusIn(name) ?? Number(/\bPLUS(\d+)[WAS]\b/.exec(mods)?.[1] ?? 0);
    const items = spellsIn(line);
    const gear = { name, key: "", words: wordsOf(`${name} ${mods}`), plus, place: places.get(name), items };
    if (items.length > 0) return { ...gear, kind: "spell" };
    if (name.includes("(Natural/")) return { ...gear, kind: "natural" };
    const base = wordsOf(valuesOf(line, "BASEITEM")[0] ?? name);
    for (const [kind, table] of accessories.test(name) ? tables.slice(0, 1) : tables) {
      const key = keyAmong(table, kind === "worn" ? wordsOf(name) : base);
      if (key) return { ...gear, kind, key };
    }
    return { ...gear, kind: "other" };
  });
}
