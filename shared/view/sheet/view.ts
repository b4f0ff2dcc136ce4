import type { Character, Sheet } from "../../core/character.js";
import { mapped, own } from "../../core/records.js";
import { remembering } from "../../core/remembering.js";
import * as v from "../../core/view-types.js";
import { total } from "../../core/working.js";
import type { Action } from "../../systems/magic-system.js";
import { slotsFor } from "../../table/encounter/actions.js";
import {
  changedCharacters,
  type Encounter,
  type Flag,
  type Proposal,
  type Readied,
  type Session,
} from "../../table/state.js";
import type { SeenCast, SeenCheck, SeenEncounter, Sight } from "../visibility/sight.js";
import { type CharacterView, characterType, type OpenCharacter } from "./character-view.js";
import { offersIn, offerType } from "./offers.js";
import { preparationType, preparationView } from "./preparation-view.js";
import { characterView, maskedView } from "./viewing-characters.js";

const encounterType = v.object("EncounterView", {
  round: v.number,
  turn: v.nullable(v.text),
  order: v.list(v.text),
  /** The next known combatant to act this round. */
  next: v.nullable(v.text),
  /** Round 0 is a surprise round. */
  surprise: v.flag,
  /** The one taking a readied action, else the one whose turn it is; `null` if that is someone hidden. */
  acting: v.nullable(v.text),
  interrupted: v.flag,
  /** What `acting` could still do; `null` where this seat may not know. */
  actions: v.nullable(v.object("ActionsView", { standard: v.flag, move: v.flag, swift: v.flag, full: v.flag })),
  delaying: v.list(v.text),
  counts: v.map(v.number),
  readied: v.map(v.whole<Readied>("ReadiedView", { trigger: v.text, against: v.list(v.text) })),
});

const checkType = v.object("CheckView", {
  id: v.text,
  who: v.text,
  name: v.text,
  /** The key for its die in `check.roll`'s `rolls`. */
  roll: v.text,
  /** `save` and `plain` add `bonus` to a d20, `times` multiplies a d20 by it, and `percent` is a d% that must not exceed `dc`. */
  die: v.word<SeenCheck["die"]>(),
  bonus: v.number,
  spell: v.optional(v.text),
  dc: v.optional(v.number),
});

const castType = v.whole<SeenCast>("CastView", { by: v.text, spell: v.text });

/** The view's one declaration. Both its TypeScript type and the typed Colyseus state come from it. */
export const viewType = v.object("TableView", {
  seq: v.number,
  clock: v.number,
  encounter: v.nullable(encounterType),
  characters: v.map(characterType),
  /** Checks that wait for real dice. */
  checks: v.list(checkType),
  /** Running spells that may strike someone as this turn begins, for `trigger` (E6). */
  offers: v.list(offerType),
  /** Spells paid for that wait on a check or a readied action. */
  castings: v.list(castType),
  /** The newest entry's spell, which can still be countered. */
  justCast: v.nullable(castType),
  /** The house rules that differ from their defaults. */
  rules: v.map(v.json<unknown>()),
  flags: v.list(v.whole<Flag>("FlagView", { id: v.number, seq: v.number, seat: v.text, note: v.text })),
  proposals: v.list(
    v.whole<Proposal>("ProposalView", { id: v.number, character: v.text, seat: v.text, sheet: v.json<Sheet>() }),
  ),
  session: v.whole<Session>("SessionView", { number: v.number, closedAt: v.number, closedBefore: v.number }),
  /** For the GM, once there is any: own monsters and prepared encounters. */
  preparation: v.optional(preparationType),
});

export type View = v.ValueOf<typeof viewType>;
export type EncounterView = v.ValueOf<typeof encounterType>;
export type CheckView = v.ValueOf<typeof checkType>;

/** As much of the real encounter as the rules need in order to say what a known character may do. */
export function encounterFrom(seen: SeenEncounter): Encounter {
  const { round, order, turn, delaying, borrowed, spent, counts, readied } = seen;
  const interrupts = seen.interrupts.map((who) => ({ who: who ?? "" }));
  return {
    round,
    order,
    turn,
    waiting: [],
    begun: [],
    reacted: [],
    unready: [],
    queued: [],
    delaying,
    borrowed,
    spent,
    counts,
    readied,
    interrupts,
    pins: {},
  };
}

export function actionsOf(actor: Character, encounter: SeenEncounter): EncounterView["actions"] {
  const can = (action: Action): boolean => actor.status === "up" && slotsFor(encounter, actor, action) !== undefined;
  return { standard: can("standard"), move: can("move"), swift: can("swift"), full: can("full") };
}

function encounterView(seen: SeenEncounter, sight: Sight): EncounterView {
  const { round, turn, order, next, delaying, counts, readied, interrupts } = seen;
  const acting = interrupts.length > 0 ? (interrupts.at(-1) ?? null) : turn;
  const actor = acting === null ? undefined : own(sight.characters, acting);
  const actions = actor ? actionsOf(actor, seen) : null;
  return {
    round,
    turn,
    order,
    next,
    surprise: round === 0,
    acting,
    interrupted: interrupts.length > 0,
    actions,
    delaying,
    counts,
    readied,
  };
}

/** A sight with its view. */
export interface Viewed {
  readonly sight: Sight;
  readonly view: View;
}

const rememberedMask = remembering(maskedView);

function everyoneIn(
  { characters, silhouettes }: Sight,
  viewOpen: (character: Character) => OpenCharacter,
): View["characters"] {
  const views: Record<string, CharacterView> = {};
  for (const character of Object.values(characters)) views[character.id] = viewOpen(character);
  for (const silhouette of Object.values(silhouettes)) views[silhouette.id] = rememberedMask(silhouette);
  return views;
}

function everyoneAfter({ sight: last, view }: Viewed, sight: Sight): View["characters"] {
  const { characters, silhouettes, book } = sight;
  if (last.characters === characters && last.silhouettes === silhouettes) return view.characters;
  function viewOpen(character: Character): OpenCharacter {
    const before = own(last.characters, character.id);
    const shown = view.characters[character.id] as OpenCharacter;
    return before === character ? shown : characterView(character, book);
  }
  const open = changedCharacters(last.characters, characters);
  const masked = changedCharacters(last.silhouettes, silhouettes);
  if (!open || !masked) return everyoneIn(sight, viewOpen);
  const views = { ...view.characters };
  for (const character of open) views[character.id] = viewOpen(character);
  for (const silhouette of masked) views[silhouette.id] = rememberedMask(silhouette);
  return views;
}

function checkView({ bonus, dc, ...check }: SeenCheck): CheckView {
  return { ...check, bonus: total(bonus), ...(dc && { dc: total(dc) }) };
}

/** The view, given its characters. */
export function viewWith(characters: View["characters"], sight: Sight): View {
  const preparation = sight.preparation && preparationView(sight.preparation, sight.characters);
  return {
    seq: sight.seq,
    clock: sight.clock,
    encounter: sight.encounter && encounterView(sight.encounter, sight),
    characters,
    checks: mapped(sight.checks, checkView),
    offers: offersIn(sight),
    castings: sight.castings,
    justCast: sight.justCast,
    rules: sight.book.rules,
    flags: sight.flags,
    proposals: sight.proposals,
    session: sight.session,
    ...(preparation && { preparation }),
  };
}

export function viewOf(sight: Sight): View {
  return viewWith(
    everyoneIn(sight, (character) => characterView(character, sight.book)),
    sight,
  );
}

/** Comes to the same as `viewOf`, but sooner, and a character that has not changed since the `earlier` one keeps its view. */
export function viewAfter(earlier: Viewed | undefined, sight: Sight): Viewed {
  if (earlier?.sight === sight) return earlier;
  return {
    sight,
    view: earlier?.sight.book === sight.book ? viewWith(everyoneAfter(earlier, sight), sight) : viewOf(sight),
  };
}
