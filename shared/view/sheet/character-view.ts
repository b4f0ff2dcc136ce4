import type { Ability, Modifier, Save, Scores } from "../../core/abilities.js";
import type { ClassLevels, Status, Visibility } from "../../core/character.js";
import type { School } from "../../core/spell.js";
import * as v from "../../core/view-types.js";
import type { ConditionName, CreatureType } from "../../core/vocabulary.js";
import type { WoundWord } from "../../rules/wounds.js";
import { type Intersection, type Registered, systems } from "../../systems/systems.js";

// What a seat is told of a character, declared. viewing-characters.ts fills it in.

/** What the magic systems declare: a character has its own system's part, and an effect its caster's fields. */
export type SystemParts = { readonly [System in Registered as System["id"]]?: v.ValueOf<System["view"]["character"]> };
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
  /** How often it can still be triggered. */
  usesLeft: v.optional(v.number),
  from: v.optional(v.text),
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
  /** What it does, a few words for each of its rules. */
  does: v.optional(v.list(v.text)),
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
  /** Of a masked character only: its wounds, in place of its hit points. */
  looks: v.optional(v.word<WoundWord>()),
  conditions: v.list(v.word<ConditionName>()),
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
      advances: v.list(v.text),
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
  abilityDrain: v.map<number, Ability>(v.number),
  nonlethal: v.number,
  negativeLevels: v.number,
  stable: v.flag,
  armorClass: v.object("ArmorClassView", { normal: v.number, touch: v.number, flatFooted: v.number }),
  attackBonus: v.object("AttackBonusView", { melee: v.number, ranged: v.number }),
  missChance: v.number,
  spellResistance: v.number,
  speed: v.number,
  /** Its immunities, resistances and the like, from every source, in words. */
  defences: v.list(v.text),
  creatureType: v.word<CreatureType>(),
  subtypes: v.optional(v.list(v.text)),
  size: v.text,
  alignment: v.optional(v.text),
  attacks: v.optional(
    v.list(
      v.object("AttackView", {
        name: v.text,
        bonuses: v.list(v.number),
        damage: v.optional(v.text),
        ranged: v.optional(v.flag),
      }),
    ),
  ),
  powers: v.optional(
    v.list(
      v.object("PowerView", {
        name: v.text,
        dc: v.optional(v.number),
        left: v.optional(v.number),
        readyAt: v.optional(v.number),
      }),
    ),
  ),
  /** Its spell-like abilities and items. One without `left` comes at will. */
  sources: v.optional(
    v.list(
      v.object("SourceView", {
        from: v.text,
        spell: v.text,
        casterLevel: v.number,
        left: v.optional(v.number),
        most: v.optional(v.number),
      }),
    ),
  ),
  feats: v.optional(v.list(v.text)),
  traits: v.optional(v.list(v.text)),
  undead: v.optional(v.flag),
  summoner: v.optional(v.text),
  master: v.optional(v.text),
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
