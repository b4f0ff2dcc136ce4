import { dequal } from "dequal/lite";
import type { Book } from "../../core/book.js";
import {
  type Character,
  type Effect,
  type Influence,
  type Status,
  unseenInfluence,
  type Visibility,
} from "../../core/character.js";
import { defined, own } from "../../core/records.js";
import type { ConditionName } from "../../core/vocabulary.js";
import type { Working } from "../../core/working.js";
import { type Seat, visibilityFor } from "../../history/seat.js";
import { listedConditions } from "../../rules/conditions.js";
import { felt } from "../../rules/felt.js";
import { type WoundWord, woundsInWords } from "../../rules/wounds.js";
import type { Contest } from "../../systems/magic-system.js";
import { purposeOf } from "../../table/checks/checks.js";
import {
  type Check,
  changedCharacters,
  type Encounter,
  type Flag,
  findCharacter,
  type Preparation,
  type Proposal,
  type Session,
  type TableState,
} from "../../table/state.js";

import { discloseCharacter, discloseEffect, discloseInfluence, discloseSheet } from "./disclosure.js";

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

export interface SeenEncounter
  extends Pick<Encounter, "round" | "order" | "turn" | "delaying" | "borrowed" | "spent" | "counts" | "readied"> {
  /** The next known combatant to act this round. */
  readonly next: string | null;
  /** Who is taking a readied action, innermost last; `null` for someone hidden. */
  readonly interrupts: readonly (string | null)[];
}

export interface SeenCheck extends Pick<Contest, "name" | "bonus" | "die"> {
  readonly id: string;
  readonly who: string;
  /** The key for its d20 in `check.roll`'s `rolls`. */
  readonly roll: string;
  readonly spell?: string;
  readonly dc?: Working;
}

export interface SeenCast {
  readonly by: string;
  readonly spell: string;
}

/** All that one seat may see of a table, and the only thing sent to it. Fields are copied in by name, never spread. */
export interface Sight {
  readonly seq: number;
  readonly clock: number;
  readonly characters: Readonly<Record<string, Character>>;
  readonly silhouettes: Readonly<Record<string, Silhouette>>;
  readonly encounter: SeenEncounter | null;
  readonly checks: readonly SeenCheck[];
  readonly castings: readonly SeenCast[];
  readonly justCast: SeenCast | null;
  readonly book: Book;
  /** For the GM alone. */
  readonly preparation?: Preparation;
  readonly flags: readonly Flag[];
  readonly proposals: readonly Proposal[];
  readonly session: Session;
}

/** A sight, with the table and the seat that it was of. */
export interface Look {
  readonly table: TableState;
  readonly seat: Seat;
  readonly sight: Sight;
}

type Everyone = Pick<Sight, "characters" | "silhouettes">;

export type Eye = (id: string) => Visibility;

const nothing: readonly never[] = [];
const nobody = {};

/** Keeps the list's identity when nothing is dropped, so that syncing can skip it. */
function keep<Item>(items: readonly Item[], wanted: (item: Item) => boolean): readonly Item[] {
  return items.every(wanted) ? items : items.filter(wanted);
}

function keepKeys<Value>(
  record: Readonly<Record<string, Value>>,
  wanted: (id: string) => boolean,
): Readonly<Record<string, Value>> {
  const ids = Object.keys(record);
  if (ids.every(wanted)) return record;
  const kept: Record<string, Value> = {};
  for (const id of ids) if (wanted(id)) kept[id] = record[id] as Value;
  return kept;
}

function seeMarks(marks: readonly Influence[], eye: Eye): readonly Influence[] {
  const unknownCaster = ({ by }: Influence): boolean => by === undefined || eye(by) === "hidden";
  if (marks.every((mark) => (mark.by === undefined ? !mark.secret : !unknownCaster(mark)))) return marks;
  // What stacks depends on names, so different secrets must stay different.
  const secrets = [...new Set(marks.filter((mark) => mark.secret && unknownCaster(mark)).map(({ name }) => name))];
  return marks.map((mark) => {
    if (!unknownCaster(mark)) return mark;
    const { by: _by, ...rest } = mark;
    const number = secrets.indexOf(mark.name) + 1;
    if (!mark.secret || marks.some((other) => other.name === mark.name && !other.secret)) return rest;
    return { ...rest, name: number > 1 ? `${unseenInfluence} ${number}` : unseenInfluence };
  });
}

/** Keeps the list's identity when no item changes. */
function revise<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  const changed = items.map(change);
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

export function seeCharacter(whole: Character, eye: Eye): Character {
  const character = discloseCharacter(whole);
  const known = (id: string): boolean => eye(id) !== "hidden";
  const marks = seeMarks(
    revise(character.marks, (mark) =>
      discloseInfluence(mark.by !== undefined && eye(mark.by) === "open" ? mark : felt(mark)),
    ),
    eye,
  );
  const effects = revise(character.effects, (effect) => discloseEffect(seeEffect(effect, known)));
  let sheet = discloseSheet(character.sheet);
  for (const keeper of ["summoner", "master"] as const) {
    const id = sheet[keeper];
    if (id !== undefined && !known(id)) sheet = defined({ ...sheet, [keeper]: undefined });
  }
  const plain = sheet === character.sheet && effects === character.effects && marks === character.marks;
  return plain ? character : { ...character, sheet, effects, marks };
}

function silhouetteOf(seen: Character): Silhouette {
  return {
    id: seen.id,
    name: seen.sheet.name,
    status: seen.status,
    looks: woundsInWords(seen),
    // To be staggered by nonlethal damage is a matter of numbers, as being at 0 hit points is.
    conditions: listedConditions({ ...seen, nonlethal: 0, marks: keep(seen.marks, ({ secret }) => !secret) }),
    effects: seen.effects.map(({ id, spell, targets }) => ({ id, spell, targets })),
    marks: seen.marks.map(({ id, name, by }) => (by ? { id, name, by } : { id, name })),
  };
}

function seeEncounter(encounter: Encounter, eye: Eye, last: Look | undefined): SeenEncounter {
  const seen = last?.sight.encounter;
  const before = seen && last.table.encounter;
  if (seen && before === encounter) return seen;
  const known = (id: string): boolean => eye(id) !== "hidden";
  const open = (id: string): boolean => eye(id) === "open";
  const { turn, interrupts } = encounter;
  const readied = keepKeys(encounter.readied, open);
  const plain = Object.values(readied).every(({ against }) => against?.every(known) ?? true);
  return {
    round: encounter.round,
    order: seen && before?.order === encounter.order ? seen.order : keep(encounter.order, known),
    turn: turn !== null && known(turn) ? turn : null,
    next: encounter.waiting.find(known) ?? null,
    delaying: keep(encounter.delaying, known),
    borrowed: keep(encounter.borrowed, open),
    spent: keepKeys(encounter.spent, open),
    counts: seen && before?.counts === encounter.counts ? seen.counts : keepKeys(encounter.counts, open),
    readied: plain
      ? readied
      : Object.fromEntries(
          Object.entries(readied).map(([id, { trigger, against = [] }]) => [
            id,
            { trigger, against: keep(against, known) },
          ]),
        ),
    interrupts: interrupts.length === 0 ? nothing : interrupts.map(({ who }) => (known(who) ? who : null)),
  };
}

function seeCheck(check: Check, eye: Eye): SeenCheck {
  const { id, who, name, bonus, spell, dc } = check;
  const source = eye(check.by ?? who);
  return {
    id,
    who,
    name,
    bonus,
    die: check.die,
    roll: purposeOf(check),
    ...(spell && source !== "hidden" && { spell }),
    ...(source === "open" && { dc }),
  };
}

export function eyeOf(table: TableState, seat: Seat): Eye {
  if (seat.role === "gm") return () => "open";
  return (id) => {
    const character = findCharacter(table, id);
    return character ? visibilityFor(table, seat, character) : "hidden";
  };
}

/** Sees some characters afresh, and the rest as they were. */
function seeEveryone(afresh: readonly Character[], eye: Eye, rest: Everyone): Everyone {
  let characters: Record<string, Character> | undefined;
  let masked: Record<string, Silhouette> | undefined;
  for (const character of afresh) {
    const visibility = eye(character.id);
    if (visibility === "open") {
      characters ??= { ...rest.characters };
      characters[character.id] = seeCharacter(character, eye);
    } else if (visibility === "masked") {
      const silhouette = silhouetteOf(seeCharacter(character, eye));
      if (dequal(silhouette, own(rest.silhouettes, character.id))) continue;
      masked ??= { ...rest.silhouettes };
      masked[character.id] = silhouette;
    }
  }
  return { characters: characters ?? rest.characters, silhouettes: masked ?? rest.silhouettes };
}

/** Given an `earlier` look at the table it comes to the same, but sooner, and what has not changed keeps its identity. */
export function sightOf(table: TableState, seq: number, seat: Seat, earlier?: Look): Sight {
  return sightThrough(eyeOf(table, seat), table, seq, seat, earlier);
}

/** As `sightOf`, with someone else's word on who may be seen. */
export function sightThrough(eye: Eye, table: TableState, seq: number, seat: Seat, earlier?: Look): Sight {
  const gm = seat.role === "gm";
  // Who may see whom follows from the seat and the sheets alone.
  const changed = earlier?.seat === seat ? changedCharacters(earlier.table.characters, table.characters) : undefined;
  const last = changed && earlier;
  const { characters, silhouettes } = gm
    ? { characters: table.characters, silhouettes: nobody }
    : seeEveryone(
        changed ?? Object.values(table.characters),
        eye,
        last?.sight ?? { characters: nobody, silhouettes: nobody },
      );
  const { checks, castings, justCast } = table;
  const mine = (item: { seat: string }): boolean => gm || item.seat === seat.id;
  return {
    seq,
    clock: table.clock,
    characters,
    silhouettes,
    encounter: table.encounter && seeEncounter(table.encounter, eye, last),
    checks:
      checks.length === 0
        ? nothing
        : checks.filter(({ who }) => eye(who) === "open").map((check) => seeCheck(check, eye)),
    castings:
      castings.length === 0
        ? nothing
        : castings.filter(({ by }) => eye(by) !== "hidden").map(({ by, spell }) => ({ by, spell })),
    justCast: justCast && eye(justCast.by) !== "hidden" ? { by: justCast.by, spell: justCast.spell } : null,
    book: table.book,
    ...(gm && { preparation: table.preparation }),
    flags: keep(table.flags, mine),
    proposals: keep(table.proposals, mine),
    session: table.session,
  };
}
