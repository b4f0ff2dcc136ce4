import type { Ability, Modifier, Save, Scores } from "../../core/abilities.js";
import type { Book } from "../../core/book.js";
import type { Character, ClassLevels, Effect, Influence, Status, Visibility } from "../../core/character.js";
import type { School } from "../../core/spell.js";
import * as v from "../../core/view-types.js";
import { type Registered, systems } from "../../systems/systems.js";
import type { Silhouette } from "../visibility/sight.js";
import { characterFigures, effectFigures, valuesOf } from "./figures.js";

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** What the magic systems declare: a character has its own system's part, and an effect its caster's fields. */
type SystemParts = { readonly [System in Registered as System["id"]]?: v.ValueOf<System["view"]["character"]> };
type SystemEffectFields = Partial<v.ValuesOf<Intersection<Registered["view"]["effect"]>>>;

const systemParts: v.Fields = Object.fromEntries(systems.map(({ id, view }) => [id, view.character]));
const systemEffectFields: v.Fields = Object.assign({}, ...systems.map(({ view }) => view.effect));

/** A masked caster's effects have only `id`, `spell` and `targets`. */
const effectFields = {
  id: v.text,
  spell: v.text,
  targets: v.list(v.text),
  level: v.optional(v.number),
  casterLevel: v.optional(v.number),
  endsAt: v.optional(v.number),
  permanent: v.optional(v.flag),
  metamagic: v.optional(v.list(v.text)),
  variant: v.optional(v.text),
};

export type EffectView = v.ValuesOf<typeof effectFields> & SystemEffectFields;

const modifier = v.whole<Modifier>("ModifierView", { to: v.word(), amount: v.number, type: v.word() });

/** A spell or condition as it shows on one who bears it. */
const influence = v.object("InfluenceView", {
  id: v.text,
  name: v.text,
  by: v.optional(v.text),
  endsAt: v.optional(v.number),
  modifiers: v.optional(v.list(modifier)),
  tempHp: v.optional(v.number),
  secret: v.optional(v.flag),
});

export type InfluenceView = v.ValueOf<typeof influence>;

/** What shows of any character that a seat knows of. */
const outline = {
  name: v.text,
  masked: v.flag,
  status: v.word<Status>(),
  visibility: v.word<Visibility>(),
  /** Those it cast, oldest first. */
  effects: v.list(v.object("EffectView", { ...effectFields, ...systemEffectFields }) as v.ViewType<EffectView>),
  /** Those it bears, whoever cast them. */
  affectedBy: v.list(influence),
};

/** What a masked character lacks. */
const numbers = {
  system: v.text,
  classes: v.list(
    v.whole<ClassLevels>("ClassView", {
      class: v.text,
      level: v.number,
      specialty: v.word<School>(),
      prohibited: v.list(v.word<School>()),
      domains: v.list(v.text),
    }),
  ),
  level: v.number,
  hp: v.number,
  maxHp: v.number,
  tempHp: v.number,
  abilities: v.whole<Scores>("AbilitiesView", {
    str: v.number,
    dex: v.number,
    con: v.nullable(v.number),
    int: v.number,
    wis: v.number,
    cha: v.number,
  }),
  abilityDamage: v.map<number, Ability>(v.number),
  saves: v.whole<Readonly<Record<Save, number>>>("SavesView", { fort: v.number, ref: v.number, will: v.number }),
  concentration: v.number,
  initiative: v.number,
  undead: v.optional(v.flag),
  summoner: v.optional(v.text),
  player: v.optional(v.text),
};

type Outline = v.ValuesOf<typeof outline>;
type Numbers = v.ValuesOf<typeof numbers> & SystemParts;

export type OpenCharacter = Outline & Numbers & { readonly masked: false };
export type MaskedCharacter = Outline & Partial<Record<keyof Numbers, undefined>> & { readonly masked: true };
export type CharacterView = OpenCharacter | MaskedCharacter;

export const characterType = v.object("CharacterView", {
  ...outline,
  ...numbers,
  ...systemParts,
}) as v.ViewType<CharacterView>;

/** The numbers that `characterFigures` works out. */
type Worked = Pick<
  Numbers,
  "level" | "hp" | "maxHp" | "tempHp" | "abilities" | "saves" | "concentration" | "initiative"
>;

function effectView(effect: Effect, caster: Character, book: Book): EffectView {
  const { tie: _tie, sustained: _sustained, standing: _standing, ...facts } = effect;
  return { ...facts, ...valuesOf(effectFigures(caster, effect, book)) };
}

function influenceView({ rolled: _rolled, ...influence }: Influence): InfluenceView {
  return influence;
}

function openView(character: Character, book: Book): OpenCharacter {
  const { name, visibility, system, classes, abilities, undead, summoner, player } = character.sheet;
  const worked = valuesOf(characterFigures(character, book)) as Worked;
  return {
    name,
    masked: false,
    status: character.status,
    visibility,
    system,
    classes,
    ...worked,
    ...(abilities.con === null && { abilities: { ...worked.abilities, con: null } }),
    abilityDamage: character.abilityDamage,
    effects: character.effects.map((effect) => effectView(effect, character, book)),
    affectedBy: character.marks.map(influenceView),
    ...(undead && { undead }),
    ...(summoner && { summoner }),
    ...(player && { player }),
  };
}

/** Characters and silhouettes are immutable, so a view holds for as long as its subject and the rules do. */
const views = new WeakMap<Character | Silhouette, { readonly book: Book; readonly view: CharacterView }>();

function remembered<Seen extends CharacterView>(subject: Character | Silhouette, book: Book, see: () => Seen): Seen {
  const known = views.get(subject);
  if (known?.book === book) return known.view as Seen;
  const view = see();
  views.set(subject, { book, view });
  return view;
}

export function characterView(character: Character, book: Book): OpenCharacter {
  return remembered(character, book, () => openView(character, book));
}

export function maskedView(silhouette: Silhouette, book: Book): MaskedCharacter {
  const { name, status, effects, marks } = silhouette;
  return remembered<MaskedCharacter>(silhouette, book, () => ({
    name,
    masked: true,
    status,
    visibility: "masked",
    effects,
    affectedBy: marks,
  }));
}
