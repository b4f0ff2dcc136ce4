import type { Scores } from "./abilities.js";
import type { ElementOf } from "./operations.js";
import type { Sheet } from "./sheet.js";

export type ShapeElement = ElementOf<"shape">;

type Physical = "size" | "speed" | "creatureType" | "subtypes" | "attacks" | "powers" | "defences" | "traits";

/** What a change of shape reads of a stat block. */
export interface Form extends Pick<Sheet, "name" | "abilities" | "armor" | Physical> {
  readonly level: number;
}

/** A form as one creature has taken it. While it lasts, these stand in for the sheet's own. */
export interface Body extends Pick<Sheet, Physical | "undead"> {
  readonly form: string;
  readonly natural: number;
  readonly abilities: Partial<Scores>;
}
