import type { Modifier, Save, Scores } from "../core/abilities.js";
import type { Book } from "../core/book.js";
import type { Character, ClassLevels, Effect, Mark, Sheet, Status, Visibility } from "../core/character.js";
import { hp } from "../core/scores.js";
import { total } from "../core/working.js";
import { systemOf } from "../table/systems.js";
import { bodyFigures, effectFigures, sameBody, sameMind, valuesOf } from "./figures.js";
import type { Silhouette } from "./sight.js";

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

type Body = Pick<Numbers, "level" | "maxHp" | "tempHp" | "abilities" | "saves" | "concentration" | "initiative">;

interface Shown {
  readonly character: Character;
  readonly view: OpenCharacter;
}

/** The newest view of each character, under its sheet, which outlives its other parts. */
const newest = new WeakMap<Sheet, Shown & { readonly book: Book }>();
const maskedViews = new WeakMap<Silhouette, MaskedCharacter>();

function bodyOf(character: Character): Body {
  const body = valuesOf(bodyFigures(character)) as Body;
  return character.sheet.abilities.con === null ? { ...body, abilities: { ...body.abilities, con: null } } : body;
}

function effectView(effect: Effect, caster: Character, book: Book): EffectView {
  const { tie: _tie, sustained: _sustained, standing: _standing, ...facts } = effect;
  return Object.assign(facts, valuesOf(effectFigures(caster, effect, book)));
}

function markView({ rolled: _rolled, ...mark }: Mark): MarkView {
  return mark;
}

/** The views of some items, keeping those of an earlier list's items that are still there. */
function viewsOf<Item, Seen>(
  items: readonly Item[],
  earlier: readonly Item[] | undefined,
  earlierViews: readonly Seen[] | undefined,
  see: (item: Item) => Seen,
): readonly Seen[] {
  if (!earlier || !earlierViews) return items.map(see);
  if (items === earlier) return earlierViews;
  let from = 0;
  return items.map((item) => {
    const at = earlier.indexOf(item, from);
    if (at < 0) return see(item);
    from = at + 1;
    return earlierViews[at] as Seen;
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
    hp: total(hp(character, maxHp)),
    maxHp,
    tempHp,
    abilities,
    saves,
    concentration,
    initiative,
    abilityDamage: character.abilityDamage,
    effects: viewsOf(character.effects, last?.character.effects, last?.view.effects, (effect) =>
      effectView(effect, character, book),
    ),
    affectedBy: viewsOf(character.marks, last?.character.marks, last?.view.affectedBy, markView),
  };
  const magic = systemOf(character);
  if (magic) {
    const known = last && sameMind(last.character, character) && (last.view as typeof view)[magic.id];
    view[magic.id] = known || valuesOf(magic.figures(character, book));
  }
  if (undead) view.undead = undead;
  if (summoner) view.summoner = summoner;
  if (player) view.player = player;
  return view;
}

export function maskedView(silhouette: Silhouette): MaskedCharacter {
  let view = maskedViews.get(silhouette);
  if (!view) {
    const { name, status, effects, marks } = silhouette;
    view = { name, masked: true, status, visibility: "masked", effects, affectedBy: marks };
    maskedViews.set(silhouette, view);
  }
  return view;
}

/** The view of a character, keeping what still holds of an `earlier` one under the same rules. */
export function nextView(character: Character, book: Book, earlier: Shown | undefined): OpenCharacter {
  if (earlier?.character === character) return earlier.view;
  return openView(character, book, earlier && sameBody(earlier.character, character) ? earlier : undefined);
}

/** For those who have no earlier view at hand. */
export function characterView(character: Character, book: Book): OpenCharacter {
  const last = newest.get(character.sheet);
  const view = nextView(character, book, last?.book === book ? last : undefined);
  if (view !== last?.view) newest.set(character.sheet, { character, book, view });
  return view;
}
