import { dequal } from "dequal/lite";
import {
  type Character,
  characterWith,
  type Effect,
  type Influence,
  type Sheet,
  type Status,
  unseenInfluence,
  type Visibility,
} from "../../core/character.js";
import type { Forbidden } from "../../core/elements.js";
import { defined, mapped } from "../../core/records.js";
import type { ConditionName, Keyword } from "../../core/vocabulary.js";
import { atWork } from "../../rules/collect.js";
import { forbiddenBy, listedConditions } from "../../rules/conditions.js";
import { felt } from "../../rules/felt.js";
import { sameFooting } from "../../rules/scores.js";
import { type WoundWord, woundsInWords } from "../../rules/wounds.js";
import { discloseCharacter, discloseEffect, discloseInfluence, discloseSheet } from "./disclosure.js";

// What a seat may know of one character.

export type Eye = (id: string) => Visibility;

/** A masked character: what anyone in the room could tell, and no numbers. */
export interface Silhouette {
  readonly id: string;
  readonly name: string;
  readonly status: Status;
  readonly looks: WoundWord;
  readonly conditions: readonly ConditionName[];
  readonly effects: readonly { readonly id: string; readonly spell: string; readonly targets: readonly string[] }[];
  readonly marks: readonly Pick<Influence, "id" | "name" | "by">[];
}

/** A character at an earlier moment, and what the same eye saw of it then. */
interface Earlier<Seen> {
  readonly whole: Character;
  readonly seen: Seen;
}

/** Keeps the list's identity when nothing is dropped, so that syncing can skip it. */
export function keep<Item>(items: readonly Item[], wanted: (item: Item) => boolean): readonly Item[] {
  return items.every(wanted) ? items : items.filter(wanted);
}

function seeMarks(marks: readonly Influence[], eye: Eye): readonly Influence[] {
  const unknownCaster = ({ by }: Influence): boolean => by === undefined || eye(by) === "hidden";
  if (marks.every((mark) => (mark.by === undefined ? !mark.secret : !unknownCaster(mark)))) return marks;
  // What stacks depends on names, so different secrets must stay different.
  const unseen = marks.filter((mark) => mark.secret && unknownCaster(mark));
  const secrets = [...new Set(mapped(unseen, ({ name }) => name))];
  return mapped(marks, (mark) => {
    if (!unknownCaster(mark)) return mark;
    const { by: _by, ...rest } = mark;
    const number = secrets.indexOf(mark.name) + 1;
    if (!mark.secret || marks.some((other) => other.name === mark.name && !other.secret)) return rest;
    return { ...rest, name: number > 1 ? `${unseenInfluence} ${number}` : unseenInfluence };
  });
}

/** Keeps the list's identity when no item changes. */
function revise<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  const changed = mapped(items, change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

function seeEffect(effect: Effect, known: (id: string) => boolean): Effect {
  let seen = effect;
  for (const field of ["targets", "struck", "struckDuring"] as const) {
    const ids = effect[field];
    if (ids && !ids.every(known)) seen = { ...seen, [field]: ids.filter(known) };
  }
  return seen;
}

function seeSheet(whole: Sheet, known: (id: string) => boolean): Sheet {
  let sheet = discloseSheet(whole);
  for (const keeper of ["summoner", "master"] as const) {
    const id = sheet[keeper];
    if (id !== undefined && !known(id)) sheet = defined({ ...sheet, [keeper]: undefined });
  }
  return sheet;
}

/** Whether an influence is held off turns on its caster and its keywords, and a seat may have been told neither. */
function heldOffAlike(seen: readonly Influence[], whole: readonly Influence[]): readonly Influence[] {
  const working = atWork(whole);
  if (working === whole) return seen;
  const [really, seemingly] = [new Set(working), new Set(atWork(seen))];
  return mapped(seen, (mark, at) => {
    const works = really.has(whole[at] as Influence);
    if (works === seemingly.has(mark)) return mark;
    return works ? { ...mark, keywords: [] } : defined({ ...mark, elements: undefined, modifiers: undefined });
  });
}

/** While this is forbidden to a character, its numbers turn on which of its influences have that keyword. */
const tellingKeywords: readonly { readonly what: Forbidden; readonly keyword: Keyword }[] = [
  { what: "armor", keyword: "force" },
  { what: "concealment", keyword: "glamer" },
];

/** Gives a secret influence back only the keywords that its bearer's numbers show anyway. */
function withTellingKeywords(seen: readonly Influence[], whole: Character): readonly Influence[] {
  const forbidden = tellingKeywords.filter(({ what }) => forbiddenBy(whole, what));
  const telling = mapped(forbidden, ({ keyword }) => keyword);
  if (telling.length === 0) return seen;
  return mapped(seen, (mark, at) => {
    const keywords = telling.filter((keyword) => whole.marks[at]?.keywords?.includes(keyword));
    return mark.keywords || keywords.length === 0 ? mark : { ...mark, keywords };
  });
}

function feltMarks(whole: Character, eye: Eye): readonly Influence[] {
  const { marks } = whole;
  const disclosed = revise(marks, (mark) =>
    discloseInfluence(mark.by !== undefined && eye(mark.by) === "open" ? mark : felt(mark)),
  );
  const seen = seeMarks(disclosed, eye);
  return seen === marks ? marks : heldOffAlike(withTellingKeywords(seen, whole), marks);
}

export function seeCharacter(whole: Character, eye: Eye, earlier?: Earlier<Character>): Character {
  const character = discloseCharacter(whole);
  const known = (id: string): boolean => eye(id) !== "hidden";
  const sheet = earlier?.whole.sheet === whole.sheet ? earlier.seen.sheet : seeSheet(whole.sheet, known);
  const marks = earlier?.whole.marks === whole.marks ? earlier.seen.marks : feltMarks(whole, eye);
  const effects =
    earlier?.whole.effects === whole.effects
      ? earlier.seen.effects
      : revise(whole.effects, (effect) => discloseEffect(seeEffect(effect, known)));
  const plain = sheet === whole.sheet && effects === whole.effects && marks === whole.marks;
  return plain ? character : characterWith(character, { sheet, effects, marks });
}

/** Secret ones do not show, and to be staggered by nonlethal damage is a matter of numbers, as 0 hit points are. */
function shownConditions(whole: Character): ConditionName[] {
  return listedConditions(characterWith(whole, { nonlethal: 0, marks: keep(whole.marks, ({ secret }) => !secret) }));
}

export function silhouetteOf(whole: Character, eye: Eye, earlier?: Earlier<Silhouette>): Silhouette {
  const looks = woundsInWords(whole);
  if (earlier?.seen.looks === looks && earlier.whole.effects === whole.effects && sameFooting(earlier.whole, whole))
    return earlier.seen;
  const known = (id: string): boolean => eye(id) !== "hidden";
  const silhouette = {
    id: whole.id,
    name: whole.sheet.name,
    status: whole.status,
    looks,
    conditions: shownConditions(whole),
    effects: mapped(whole.effects, ({ id, spell, targets }) => ({ id, spell, targets: keep(targets, known) })),
    marks: mapped(seeMarks(whole.marks, eye), ({ id, name, by }) => (by ? { id, name, by } : { id, name })),
  };
  return earlier && dequal(silhouette, earlier.seen) ? earlier.seen : silhouette;
}
