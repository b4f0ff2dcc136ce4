import type { Character } from "../../core/character.js";

/** The prefix keeps a name such as `__proto__` or `7` an ordinary key, in the order of preparing. */
export function encounterKey(name: string): string {
  return `:${name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ")}`;
}

/** Those of a prepared encounter's monsters who are on the table. */
export function broughtOn(characters: Readonly<Record<string, Character>>, name: string): string[] {
  const key = encounterKey(name);
  const hasChangedSides = ({ master }: Character["sheet"]): boolean =>
    master !== undefined && characters[master]?.sheet.broughtWith !== key;
  return Object.values(characters).flatMap(({ id, sheet }) =>
    sheet.broughtWith === key && !hasChangedSides(sheet) ? [id] : [],
  );
}
