import type { Modifier, Save, Scores } from "../../core/abilities.js";
import type { Book } from "../../core/book.js";
import type { Character, ClassLevels, Effect, Influence, Sheet, Status, Visibility } from "../../core/character.js";
import { total } from "../../core/working.js";
import { hp } from "../../rules/scores.js";
import { findSystem } from "../../systems/systems.js";
import type { Silhouette } from "../visibility/sight.js";
import { bodyFigures, effectFigures, sameBody, valuesOf } from "./figures.js";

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
export interface InfluenceView {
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
  readonly affectedBy: readonly InfluenceView[];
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

type Body = Pick<Numbers, "level" | "maxHp" | "tempHp" | "abilities" | "saves" | "concentration" | "initiative">;

interface Shown {
  readonly character: Character;
  readonly view: OpenCharacter;
}

/** The newest view of each character, under its sheet, which outlives its other parts. */
const newest = new WeakMap<Sheet, Shown & { readonly book: Book }>();

function bodyOf(character: Character): Body {
  const body = valuesOf(bodyFigures(character)) as Body;
  return character.sheet.abilities.con === null ? { ...body, abilities: { ...body.abilities, con: null } } : body;
}

function effectView(effect: Effect, caster: Character, book: Book): EffectView {
  const { tie: _tie, sustained: _sustained, standing: _standing, ...facts } = effect;
  return Object.assign(facts, valuesOf(effectFigures(caster, effect, book)));
}

function markView({ rolled: _rolled, ...mark }: Influence): InfluenceView {
  return mark;
}

/** The views of some items, keeping those of an earlier list's items that are still there. */
function viewsOf<Item, Seen>(
  items: readonly Item[],
  earlier: readonly Item[],
  earlierViews: readonly Seen[],
  see: (item: Item) => Seen,
): readonly Seen[] {
  let from = 0;
  return items.map((item) => {
    const at = earlier.indexOf(item, from);
    if (at < 0) return see(item);
    from = at + 1;
    return earlierViews[at] as Seen;
  });
}

type Draft = { -readonly [Field in keyof OpenCharacter]: OpenCharacter[Field] } & Record<string, unknown>;

function withKind(view: Draft, { undead, summoner, player }: Pick<Sheet, "undead" | "summoner" | "player">): Draft {
  if (undead) view.undead = undead;
  if (summoner) view.summoner = summoner;
  if (player) view.player = player;
  return view;
}

function freshView(character: Character, book: Book): OpenCharacter {
  const { name, visibility, system, classes } = character.sheet;
  const { level, maxHp, tempHp, abilities, saves, concentration, initiative } = bodyOf(character);
  const view: Draft = {
    name,
    masked: false,
    status: character.status,
    visibility,
    system,
    classes,
    level,
    hp: total(hp(character, maxHp)),
    maxHp,
    tempHp,
    abilities,
    saves,
    concentration,
    initiative,
    abilityDamage: character.abilityDamage,
    effects: character.effects.map((effect) => effectView(effect, character, book)),
    affectedBy: character.marks.map(markView),
  };
  const magic = findSystem(system);
  if (magic) view[magic.id] = valuesOf(magic.figures(character, book));
  return withKind(view, character.sheet);
}

/**
 * For the same body under the same rules: most commands move only hit points or a pool. It spells the fields out again
 * because V8 puts what `freshView` makes among the long-lived objects, where these would be slow to collect.
 */
function movedView(character: Character, book: Book, { character: was, view: last }: Shown): OpenCharacter {
  const { status, wounds, effects, marks, mind } = character;
  const view: Draft = {
    name: last.name,
    masked: false,
    status,
    visibility: last.visibility,
    system: last.system,
    classes: last.classes,
    level: last.level,
    hp: wounds === was.wounds ? last.hp : total(hp(character, last.maxHp)),
    maxHp: last.maxHp,
    tempHp: last.tempHp,
    abilities: last.abilities,
    saves: last.saves,
    concentration: last.concentration,
    initiative: last.initiative,
    abilityDamage: last.abilityDamage,
    effects:
      effects === was.effects
        ? last.effects
        : viewsOf(effects, was.effects, last.effects, (effect) => effectView(effect, character, book)),
    affectedBy: marks === was.marks ? last.affectedBy : viewsOf(marks, was.marks, last.affectedBy, markView),
  };
  const magic = findSystem(last.system);
  if (magic) {
    const known = effects === was.effects && status === was.status ? (last as Draft)[magic.id] : undefined;
    view[magic.id] = known && mind === was.mind ? known : valuesOf(magic.figures(character, book, known));
  }
  return withKind(view, last);
}

export function maskedView({ name, status, effects, marks }: Silhouette): MaskedCharacter {
  return { name, masked: true, status, visibility: "masked", effects, affectedBy: marks };
}

/** The view of a character, keeping what still holds of an `earlier` one under the same rules. */
export function nextView(character: Character, book: Book, earlier: Shown | undefined): OpenCharacter {
  if (earlier?.character === character) return earlier.view;
  return earlier && sameBody(earlier.character, character)
    ? movedView(character, book, earlier)
    : freshView(character, book);
}

/** For those who have no earlier view at hand. */
export function characterView(character: Character, book: Book): OpenCharacter {
  const last = newest.get(character.sheet);
  const view = nextView(character, book, last?.book === book ? last : undefined);
  if (view !== last?.view) newest.set(character.sheet, { character, book, view });
  return view;
}
