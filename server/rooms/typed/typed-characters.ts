import type { MapSchema } from "@colyseus/schema";
import type { Book } from "../../../shared/core/book.js";
import type { Character } from "../../../shared/core/character.js";
import { changedCharacters } from "../../../shared/table/state.js";
import { characterType } from "../../../shared/view/sheet/character-view.js";
import { maskedView, type Portrait, portraitOf } from "../../../shared/view/sheet/viewing-characters.js";
import type { Silhouette } from "../../../shared/view/visibility/seeing-characters.js";
import type { Sight } from "../../../shared/view/visibility/sight.js";
import { fillFor } from "./filling.js";

const fill = fillFor(characterType);

/** A character's instance, and the parts of the view that it holds. A masked one has one part and no portrait. */
interface Shown {
  instance: unknown;
  parts: readonly object[];
  portrait: Portrait | undefined;
}

function joined(parts: readonly object[]): object {
  return Object.assign({}, ...parts);
}

/** The characters of one typed state. Each is filled part by part, which spares joining the parts and comparing them all. */
export class TypedCharacters {
  readonly #instances: MapSchema<unknown>;
  readonly #shown = new Map<string, Shown>();

  constructor(instances: MapSchema<unknown>) {
    this.#instances = instances;
  }

  update(last: Sight | undefined, { characters, silhouettes, book }: Sight): void {
    const open = last?.book === book ? changedCharacters(last.characters, characters) : undefined;
    const masked = last && changedCharacters(last.silhouettes, silhouettes);
    for (const character of open ?? Object.values(characters)) this.#showOpen(character, book);
    for (const silhouette of masked ?? Object.values(silhouettes)) this.#showMasked(silhouette);
    if (open && masked) return;
    for (const id of this.#shown.keys()) {
      if (Object.hasOwn(characters, id) || Object.hasOwn(silhouettes, id)) continue;
      this.#shown.delete(id);
      this.#instances.delete(id);
    }
  }

  #showOpen(character: Character, book: Book): void {
    const shown = this.#shownAs(character.id);
    shown.portrait = portraitOf(character, book, shown.portrait);
    this.#fill(character.id, shown, shown.portrait.parts);
  }

  #showMasked(silhouette: Silhouette): void {
    const shown = this.#shownAs(silhouette.id);
    shown.portrait = undefined;
    this.#fill(silhouette.id, shown, [maskedView(silhouette)]);
  }

  #shownAs(id: string): Shown {
    let shown = this.#shown.get(id);
    if (!shown) {
      shown = { instance: undefined, parts: [], portrait: undefined };
      this.#shown.set(id, shown);
    }
    return shown;
  }

  #fill(id: string, shown: Shown, now: readonly object[]): void {
    const { instance, parts: was } = shown;
    shown.parts = now;
    const filled = (part: object, at: number): boolean =>
      Object.is(was[at], part) || fill(instance, was[at], part) === instance;
    if (was.length === now.length && now.every(filled)) return;
    shown.instance = fill(instance, joined(was), joined(now));
    if (shown.instance !== instance) this.#instances.set(id, shown.instance);
  }
}
