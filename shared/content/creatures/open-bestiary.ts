import { monsters } from "./bestiary.js";
import type { Monster } from "./monster.js";

/** A function, so that the server's build can put off the work until a command needs it: see scripts/shut-bestiary.mjs. */
export function openBestiary(): readonly Monster[] {
  return monsters;
}
