import type { Book } from "../../core/book.js";
import type { Character } from "../../core/character.js";
import { own } from "../../core/records.js";
import type { Working } from "../../core/working.js";
import { type Seat, visibilityFor } from "../../history/seat.js";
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
import { type Eye, keep, type Silhouette, seeCharacter, silhouetteOf } from "./seeing-characters.js";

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

const nothing: readonly never[] = [];
const nobody = {};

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

function seeEveryone(table: TableState, eye: Eye): Everyone {
  const characters: Record<string, Character> = {};
  const silhouettes: Record<string, Silhouette> = {};
  for (const whole of Object.values(table.characters)) {
    const visibility = eye(whole.id);
    if (visibility === "open") characters[whole.id] = seeCharacter(whole, eye);
    else if (visibility === "masked") silhouettes[whole.id] = silhouetteOf(whole, eye);
  }
  return { characters, silhouettes };
}

/** Sees afresh those who have changed since the last look, and the rest as they were. */
function seeChanged(changed: readonly Character[], eye: Eye, { table, sight }: Look): Everyone {
  let characters: Record<string, Character> | undefined;
  let silhouettes: Record<string, Silhouette> | undefined;
  for (const now of changed) {
    const { id } = now;
    const whole = table.characters[id] as Character;
    const open = own(sight.characters, id);
    const masked = open ? undefined : own(sight.silhouettes, id);
    if (open) {
      characters ??= { ...sight.characters };
      characters[id] = seeCharacter(now, eye, { whole, seen: open });
    } else if (masked) {
      const silhouette = silhouetteOf(now, eye, { whole, seen: masked });
      if (silhouette === masked) continue;
      silhouettes ??= { ...sight.silhouettes };
      silhouettes[id] = silhouette;
    }
  }
  return { characters: characters ?? sight.characters, silhouettes: silhouettes ?? sight.silhouettes };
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
    : last
      ? seeChanged(changed, eye, last)
      : seeEveryone(table, eye);
  const { checks, castings, justCast } = table;
  const mine = (item: { seat: string }): boolean => gm || item.seat === seat.id;
  const sight = {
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
    flags: keep(table.flags, mine),
    proposals: keep(table.proposals, mine),
    session: table.session,
  };
  return gm ? Object.assign(sight, { preparation: table.preparation }) : sight;
}
