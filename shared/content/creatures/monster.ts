import type { Scores } from "../../core/abilities.js";
import type { ClassLevels, Sheet } from "../../core/sheet.js";

type Unwritten =
  | "system"
  | "classes"
  | "visibility"
  | "abilities"
  | "tracks"
  | "summoner"
  | "summonedWith"
  | "player"
  | "master"
  | "inReserve"
  | "monster"
  | "broughtWith";

/** A stat block: a sheet, less what the table gives it. Its `level` is its Hit Dice, and at least 1. */
export interface Monster extends Omit<Sheet, Unwritten> {
  /** Absent only where the SRD gives none. */
  readonly cr?: number;
  readonly level: number;
  /** What is rolled for its hit points, such as `6d8 + 36`. */
  readonly hitDice: string;
  /** A score that it lacks is 0, but for Con, which is `null`. */
  readonly abilities: Scores;
  /** The SRD's class that it casts as, under whichever system the GM gives it (E9). */
  readonly castsAs?: readonly ClassLevels[];
}
