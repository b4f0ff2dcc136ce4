import type { Signal } from "@preact/signals";
import { table } from "../session/session.js";
import { remembered } from "../ui/remembered.js";

/** The names of the spells starred for a character on this device. */
export function favouritesOf(character: string): Signal<readonly string[]> {
  return remembered<readonly string[]>(`favourites.${table().id}.${character}`, []);
}
