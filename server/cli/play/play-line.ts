import { remembering } from "../../../shared/core/remembering.js";
import type { Reply } from "../../../shared/protocol/wire.js";
import type { CharacterView } from "../../../shared/view/sheet/character-view.js";
import type { View } from "../../../shared/view/sheet/view.js";

/** Most of a line is characters who are as they were in the last. */
const written = remembering((character: CharacterView): string => JSON.stringify(character));

function fieldOf([id, character]: [string, CharacterView]): string {
  return `${JSON.stringify(id)}:${written(character)}`;
}

/** As `JSON.stringify({ ...reply, view })`. */
export function lineOf(reply: Reply, { seq, clock, encounter, characters, ...rest }: View): string {
  const opening = JSON.stringify({ ...reply, view: { seq, clock, encounter } }).slice(0, -"}}".length);
  const everyone = Object.entries(characters).map(fieldOf).join(",");
  return `${opening},"characters":{${everyone}},${JSON.stringify(rest).slice(1)}}`;
}
