import type { Book } from "../core/book.js";
import { type Character, effectOf, newCharacter } from "../core/character.js";
import { own, without } from "../core/records.js";
import { findSystem } from "../systems/systems.js";
import { evolveEncounter, newEncounter } from "./encounter/evolve-encounter.js";
import { type Event, isSystemEvent, type OwnEvent } from "./events.js";
import { evolveCharacter, withoutMark } from "./evolve-character.js";
import type { Encounter, TableState } from "./state.js";

function need<Value>(value: Value | null | undefined, event: Event): Value {
  if (value === undefined || value === null) throw new Error(`The event ${event.type} does not fit the table`);
  return value;
}

/** The characters as a run of events has copied them. Nothing else holds this record, so the run may go on changing it. */
interface Copy {
  characters: Record<string, Character> | undefined;
}

function put(state: TableState, character: Character, copy: Copy): TableState {
  const characters = copy.characters === state.characters ? copy.characters : { ...state.characters };
  characters[character.id] = character;
  copy.characters = characters;
  return characters === state.characters ? state : { ...state, characters };
}

function inBook(state: TableState, change: Partial<Book>): TableState {
  return { ...state, book: { ...state.book, ...change } };
}

function endEffect(state: TableState, event: Extract<OwnEvent, { type: "effect.ended" }>, copy: Copy): TableState {
  const caster = need(own(state.characters, event.who), event);
  const effect = need(effectOf(caster, event.id), event);
  let table = put(state, { ...caster, effects: caster.effects.filter((other) => other !== effect) }, copy);
  for (const id of effect.targets)
    table = put(table, withoutMark(need(own(table.characters, id), event), effect.id), copy);
  return table;
}

function withoutCasting(state: TableState, id: string): TableState["castings"] {
  return state.castings.length === 0 ? state.castings : state.castings.filter((casting) => casting.id !== id);
}

/** Or a long encounter would drag along every pin it ever had. */
function withLivePins(encounter: Encounter, { characters }: TableState): Encounter {
  const pins = Object.entries(encounter.pins);
  if (pins.length === 0) return encounter;
  const live = new Set(
    Object.values(characters).flatMap(({ effects, marks }) => [...effects, ...marks].map(({ id }) => id)),
  );
  return { ...encounter, pins: Object.fromEntries(pins.filter(([id]) => live.has(id))) };
}

function after(state: TableState, event: Event, copy: Copy): TableState {
  if (isSystemEvent(event)) {
    return put(
      state,
      need(findSystem(event.system), event).evolve(need(own(state.characters, event.who), event), event),
      copy,
    );
  }
  switch (event.type) {
    case "time.passed":
      return { ...state, clock: state.clock + event.rounds };
    case "round.began":
      return { ...state, encounter: withLivePins(evolveEncounter(need(state.encounter, event), event), state) };
    case "order.changed":
    case "turn.began":
    case "turn.ended":
    case "turn.delayed":
    case "swift.borrowed":
    case "action.spent":
    case "readied":
    case "interrupt.began":
    case "interrupt.ended":
    case "effect.pinned":
      return { ...state, encounter: evolveEncounter(need(state.encounter, event), event) };
    case "cast": {
      const { id, who, spell, casterLevel } = event;
      const castings = withoutCasting(state, id);
      const before = { characters: state.characters, encounter: state.encounter, checks: state.checks, castings };
      // A counterspell may go back to this record, so it must change no more.
      copy.characters = undefined;
      return { ...state, castings, justCast: { id, by: who, spell, casterLevel, before } };
    }
    case "edited":
    case "damaged":
    case "healed":
    case "slain":
    case "hp.adjusted":
    case "status":
    case "knocked-out":
    case "woken":
    case "ability.damaged":
    case "effect.began":
    case "effect.left":
    case "effect.extended":
    case "marked":
    case "unmarked":
      return put(state, evolveCharacter(need(own(state.characters, event.who), event), event, state.clock), copy);
    case "initiative":
    case "acted":
    case "rested":
    case "triggered":
    case "rolled":
    case "checked":
    case "unaffected":
    case "countering":
    case "left-to-gm":
    case "noted":
      return state;
    case "effect.ended":
      return endEffect(state, event, copy);
    case "added":
      return put(state, newCharacter(event.who, event.sheet), copy);
    case "removed":
      return { ...state, characters: without(state.characters, event.who) };
    case "encounter.started":
      return { ...state, encounter: newEncounter(event) };
    case "encounter.ended":
      return { ...state, encounter: null };
    case "cast.begun":
      return { ...state, castings: [...state.castings, event.casting] };
    case "cast.awaits":
      return {
        ...state,
        castings: state.castings.map((casting) =>
          casting.id === event.id ? { ...casting, watchers: event.watchers } : casting,
        ),
      };
    case "cast.foiled":
      return event.recall
        ? { ...state, ...need(state.justCast, event).before, justCast: null }
        : { ...state, castings: withoutCasting(state, event.id) };
    case "check.due":
      return { ...state, checks: [...state.checks, event.check] };
    case "check.closed":
      return { ...state, checks: state.checks.filter(({ id }) => id !== event.id) };
    case "rules.changed": {
      const rules = Object.entries({ ...state.book.rules, ...event.rules }).filter(([, value]) => value !== null);
      return inBook(state, { rules: Object.fromEntries(rules) });
    }
    case "spells.defined":
      return inBook(state, {
        spells: { ...state.book.spells, ...Object.fromEntries(event.spells.map((spell) => [spell.id, spell])) },
      });
    case "spell.restored":
      return inBook(state, { spells: without(state.book.spells, event.id) });
    case "class.defined":
      return inBook(state, { classes: { ...state.book.classes, [event.definition.id]: event.definition } });
    case "proposed":
      return { ...state, proposals: [...state.proposals, event.proposal] };
    case "proposal.closed":
      return { ...state, proposals: state.proposals.filter(({ id }) => id !== event.proposal.id) };
    case "flagged":
      return { ...state, flags: [...state.flags, event.flag] };
    case "flag.closed":
      return { ...state, flags: state.flags.filter(({ id }) => id !== event.flag.id) };
    case "session.closed":
      return {
        ...state,
        session: { number: event.number + 1, closedAt: event.at, closedBefore: state.session.closedAt },
      };
    default:
      throw new Error(`Unknown event ${(event satisfies never as Event).type}`);
  }
}

/** Records a fact. It never rolls, refuses or consults a rule, so an old log folds the same under any later engine. */
export function evolve(state: TableState, event: Event): TableState {
  return after(state, event, { characters: undefined });
}

/**
 * As `evolve` for one event after another, but a round in which everyone taps copies the characters once.
 * The table it starts from never changes. One read from it midway is good only until the next event.
 */
export class Fold {
  private readonly copy: Copy = { characters: undefined };

  constructor(public state: TableState) {}

  take(event: Event): void {
    this.state = after(this.state, event, this.copy);
  }
}

/** A spell is "just cast" for one step only. */
export function closeStep(before: TableState, state: TableState): TableState {
  return state.justCast !== null && state.justCast === before.justCast ? { ...state, justCast: null } : state;
}

/** Folds the events of one step. */
export function evolveStep(before: TableState, events: readonly Event[]): TableState {
  const fold = new Fold(before);
  for (const event of events) fold.take(event);
  return closeStep(before, fold.state);
}
