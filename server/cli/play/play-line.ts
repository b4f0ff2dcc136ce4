import type { Reply } from "../../../shared/protocol/wire.js";
import type { CharacterView } from "../../../shared/view/sheet/character-view.js";
import type { View } from "../../../shared/view/sheet/view.js";

/** Most of a line is characters who are as they were in the last. */
const written = new WeakMap<CharacterView, string>();

function fieldOf([id, character]: [string, CharacterView]): string {
  let field = written.get(character);
  if (field === undefined) {
    field = `${JSON.stringify(id)}:${JSON.stringify(character)}`;
    written.set(character, field);
  }
  return field;
}

/** As `JSON.stringify({ ...reply, view })`. */
export function lineOf(reply: Reply, { seq, clock, encounter, characters, ...rest }: View): string {
  const opening = JSON.stringify({ ...reply, view: { seq, clock, encounter } }).slice(0, -"}}".length);
  const everyone = Object.entries(characters).map(fieldOf).join(",");
  return `${opening},"characters":{${everyone}},${JSON.stringify(rest).slice(1)}}`;
}
