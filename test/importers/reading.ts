import { openBestiary } from "../../shared/content/creatures/open-bestiary.js";
import { readCharacters } from "../../shared/importers/character.js";

export const readAll = (file, options?): any =>
  readCharacters(typeof file === "string" ? file : JSON.stringify(file), { bestiary: openBestiary(), ...options });

/** The one character of a file, or the refusal. */
export function read(file, options?): any {
  const result = readAll(file, options);
  return result.characters?.[0] ?? result;
}
