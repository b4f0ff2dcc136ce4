import type { Modifier, Save, Scores } from "../core/abilities.js";
import type { Book } from "../core/book.js";
import type { Character, ClassLevels, Sheet, Status, Visibility } from "../core/character.js";
import { own } from "../core/records.js";
import { hp } from "../core/scores.js";
import { total } from "../core/working.js";
import { slotsFor } from "../table/actions.js";
import {
  changedCharacters,
  type Encounter,
  type Flag,
  type Proposal,
  type Readied,
  type Session,
} from "../table/state.js";
import { systemOf } from "../table/systems.js";
import { bodyFigures, effectFigures, sameBody, valuesOf } from "./figures.js";
import type { SeenCast, SeenEncounter, Sight, Silhouette } from "./sight.js";

export interface TrackView {
  readonly pool: number;
  readonly maxPool: number;
  readonly tapped: number;
  /** What a turn would bring now. */
  readonly tap: number;
  readonly baseTap: number;
  readonly sustain: number;
  readonly strain: number;
  readonly usage: number;
  readonly tolerance: number;
  readonly untilStrain: number;
  readonly condition: "normal" | "strained" | "heavily-strained";
  readonly canRun: boolean;
  readonly halfSpeed: boolean;
}

export interface MindspaceView {
  readonly total: number;
  readonly used: number;
  readonly mental: number;
  readonly physical: number;
  readonly conscious: number;
  readonly subconscious: number;
  /** In an encounter: the conscious spell ends with the turn unless it is sustained. */
  readonly upkeepDue: boolean;
}

/** A masked caster's effects have only `id`, `spell` and `targets`. */
export interface EffectView {
  readonly id: string;
  readonly spell: string;
  readonly targets: readonly string[];
  readonly level?: number;
  readonly casterLevel?: number;
  readonly endsAt?: number;
  readonly permanent?: boolean;
  readonly metamagic?: readonly string[];
  readonly variant?: string;
  readonly as?: string;
  readonly sustain?: number;
  readonly dc?: number;
  readonly hold?: "conscious" | "subconscious";
  readonly power?: number;
  readonly space?: number;
  /** In percent. */
  readonly fade?: number;
}

/** A spell or condition as it shows on one who bears it. */
export interface MarkView {
  readonly id: string;
  readonly name: string;
  readonly by?: string;
  readonly endsAt?: number;
  readonly modifiers?: readonly Modifier[];
  readonly tempHp?: number;
  readonly secret?: boolean;
}

interface Outline {
  readonly name: string;
  readonly status: Status;
  readonly visibility: Visibility;
  /** Those it cast, oldest first. */
  readonly effects: readonly EffectView[];
  /** Those it bears, whoever cast them. */
  readonly affectedBy: readonly MarkView[];
}

interface Numbers {
  readonly system: string;
  readonly classes: readonly ClassLevels[];
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly tempHp: number;
  readonly abilities: Scores;
  readonly abilityDamage: Character["abilityDamage"];
  readonly saves: Readonly<Record<Save, number>>;
  readonly concentration: number;
  readonly initiative: number;
  readonly undead?: boolean;
  readonly summoner?: string;
  readonly player?: string;
  readonly magicka?: Readonly<Record<string, TrackView>>;
  readonly mindspace?: MindspaceView;
}

export type OpenCharacter = Outline & Numbers & { readonly masked: false };
export type MaskedCharacter = Outline & Partial<Record<keyof Numbers, undefined>> & { readonly masked: true };
export type CharacterView = OpenCharacter | MaskedCharacter;

export interface EncounterView
  extends Pick<SeenEncounter, "round" | "turn" | "order" | "next" | "delaying" | "counts"> {
  /** Round 0 is a surprise round. */
  readonly surprise: boolean;
  /** The one taking a readied action, else the one whose turn it is; `null` if that is someone hidden. */
  readonly acting: string | null;
  readonly interrupted: boolean;
  /** What `acting` could still do; `null` where this seat may not know. */
  readonly actions: Readonly<Record<"standard" | "move" | "swift" | "full", boolean>> | null;
  readonly readied: Readonly<Record<string, Readied>>;
}

export interface CheckView {
  readonly id: string;
  readonly who: string;
  readonly name: string;
  /** The key for its d20 in `check.roll`'s `rolls`. */
  readonly roll: string;
  readonly bonus: number;
  readonly spell?: string;
  readonly dc?: number;
}

export interface View {
  readonly seq: number;
  readonly clock: number;
  readonly encounter: EncounterView | null;
  readonly characters: Readonly<Record<string, CharacterView>>;
  /** Checks that wait for real dice. */
  readonly checks: readonly CheckView[];
  /** Spells paid for that wait on a check or a readied action. */
  readonly castings: readonly SeenCast[];
  /** The newest entry's spell, which can still be countered. */
  readonly justCast: SeenCast | null;
  /** The house rules that differ from their defaults. */
  readonly rules: Book["rules"];
  readonly flags: readonly Flag[];
  readonly proposals: readonly Proposal[];
  readonly session: Session;
}

export interface Viewed {
  readonly sight: Sight;
  readonly view: View;
}

type Body = Pick<Numbers, "level" | "maxHp" | "tempHp" | "abilities" | "saves" | "concentration" | "initiative">;

interface Shown {
  readonly character: Character;
  readonly book: Book;
  readonly view: OpenCharacter;
}

/** The newest view of each character, under its sheet, which outlives its other parts. */
const newest = new WeakMap<Sheet, { shown?: Shown }>();
const maskedViews = new WeakMap<Silhouette, MaskedCharacter>();

function bodyOf(character: Character): Body {
  const body = valuesOf(bodyFigures(character)) as Body;
  return character.sheet.abilities.con === null ? { ...body, abilities: { ...body.abilities, con: null } } : body;
}

function effectViews(character: Character, book: Book): EffectView[] {
  return character.effects.map((effect) => {
    const { tie: _tie, sustained: _sustained, standing: _standing, ...facts } = effect;
    return Object.assign(facts, valuesOf(effectFigures(character, effect, book)));
  });
}

/** `last` is an earlier view of the same body under the same rules. Most commands move only hit points or a pool. */
function openView(character: Character, book: Book, last: Shown | undefined): OpenCharacter {
  const { name, visibility, system, classes, undead, summoner, player } = character.sheet;
  const { level, maxHp, tempHp, abilities, saves, concentration, initiative } = last?.view ?? bodyOf(character);
  const view: { -readonly [Field in keyof OpenCharacter]: OpenCharacter[Field] } & Record<string, unknown> = {
    name,
    masked: false,
    status: character.status,
    visibility,
    system,
    classes,
    level,
    hp: total(hp(character)),
    maxHp,
    tempHp,
    abilities,
    saves,
    concentration,
    initiative,
    abilityDamage: character.abilityDamage,
    effects: last?.character.effects === character.effects ? last.view.effects : effectViews(character, book),
    affectedBy: last?.view.affectedBy ?? character.marks.map(({ rolled: _rolled, ...mark }) => mark),
  };
  const magic = systemOf(character);
  if (magic) view[magic.id] = valuesOf(magic.figures(character, book));
  if (undead) view.undead = undead;
  if (summoner) view.summoner = summoner;
  if (player) view.player = player;
  return view;
}

function maskedView(silhouette: Silhouette): MaskedCharacter {
  let view = maskedViews.get(silhouette);
  if (!view) {
    const { name, status, effects, marks } = silhouette;
    view = { name, masked: true, status, visibility: "masked", effects, affectedBy: marks };
    maskedViews.set(silhouette, view);
  }
  return view;
}

export function characterView(character: Character, book: Book): OpenCharacter {
  let slot = newest.get(character.sheet);
  if (!slot) {
    slot = {};
    newest.set(character.sheet, slot);
  }
  const last = slot.shown?.book === book ? slot.shown : undefined;
  if (last?.character === character) return last.view;
  const view = openView(character, book, last && sameBody(last.character, character) ? last : undefined);
  slot.shown = { character, book, view };
  return view;
}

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
    delaying,
    borrowed,
    spent,
    counts,
    readied,
    interrupts,
    pins: {},
  };
}

function encounterView(seen: SeenEncounter, sight: Sight): EncounterView {
  const { round, turn, order, next, delaying, counts, readied, interrupts } = seen;
  const acting = interrupts.length > 0 ? (interrupts.at(-1) ?? null) : turn;
  const actor = acting === null ? undefined : own(sight.characters, acting);
  const encounter = encounterFrom(seen);
  const can = (action: "standard" | "move" | "swift" | "full"): boolean =>
    actor?.status === "up" && slotsFor(encounter, actor, action) !== undefined;
  const actions = actor
    ? { standard: can("standard"), move: can("move"), swift: can("swift"), full: can("full") }
    : null;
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

function everyoneIn({ characters, silhouettes, book }: Sight, last: Viewed | undefined): View["characters"] {
  const changed =
    last?.sight.book === book && last.sight.silhouettes === silhouettes
      ? changedCharacters(last.sight, { characters })
      : undefined;
  if (last && changed?.length === 0) return last.view.characters;
  const views: Record<string, CharacterView> = last && changed ? { ...last.view.characters } : {};
  for (const character of changed ?? Object.values(characters)) views[character.id] = characterView(character, book);
  if (!changed) for (const silhouette of Object.values(silhouettes)) views[silhouette.id] = maskedView(silhouette);
  return views;
}

/** `last` is the sight before this one, with its view, of which what still holds is kept. */
export function viewOf(sight: Sight, last?: Viewed): View {
  return {
    seq: sight.seq,
    clock: sight.clock,
    encounter: sight.encounter && encounterView(sight.encounter, sight),
    characters: everyoneIn(sight, last),
    checks: sight.checks.map(({ bonus, dc, ...check }) => ({
      ...check,
      bonus: total(bonus),
      ...(dc && { dc: total(dc) }),
    })),
    castings: sight.castings,
    justCast: sight.justCast,
    rules: sight.book.rules,
    flags: sight.flags,
    proposals: sight.proposals,
    session: sight.session,
  };
}
