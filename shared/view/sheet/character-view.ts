import type { Ability, Modifier, Save, Scores } from "../../core/abilities.js";
import type { Attack } from "../../core/arsenal.js";
import type { Book } from "../../core/book.js";
import type { Character, ClassLevels, Effect, Influence, Sheet, Status, Visibility } from "../../core/character.js";
import { defined } from "../../core/records.js";
import { remembering } from "../../core/remembering.js";
import type { School } from "../../core/spell.js";
import * as v from "../../core/view-types.js";
import type { ConditionName, CreatureType } from "../../core/vocabulary.js";
import { total } from "../../core/working.js";
import { atWork, bodyOf, collect, elementsOn, workedOut } from "../../rules/collect.js";
import { attackDamage, blowBonus, sizeOf } from "../../rules/combat.js";
import { listedConditions } from "../../rules/conditions.js";
import { describeElement, describeElements } from "../../rules/describe.js";
import { standingOf } from "../../rules/powers.js";
import { typeOf } from "../../rules/sheet-elements.js";
import type { WoundWord } from "../../rules/wounds.js";
import { sourcesOf } from "../../systems/innate/sources.js";
import { type Intersection, type Registered, systems } from "../../systems/systems.js";
import type { Silhouette } from "../visibility/sight.js";
import { bodyFigures, effectFigures, systemFigures, valuesOf } from "./figures.js";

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

/** The numbers that `bodyFigures` works out. */
type Worked = Pick<
  Numbers,
  | "level"
  | "hp"
  | "maxHp"
  | "tempHp"
  | "abilities"
  | "saves"
  | "concentration"
  | "initiative"
  | "nonlethal"
  | "negativeLevels"
  | "armorClass"
  | "attackBonus"
  | "missChance"
  | "spellResistance"
  | "speed"
>;

function effectView(effect: Effect, caster: Character, book: Book): EffectView {
  const { id, spell, targets, endsAt, permanent, metamagic, variant, from, uses, used = 0 } = effect;
  const usesLeft = uses === undefined ? undefined : uses - used;
  const own = defined({ id, spell, targets, endsAt, permanent, metamagic, variant, from, usesLeft });
  return Object.assign(own, valuesOf(effectFigures(caster, effect, book)));
}

const influenceView = remembering((mark: Influence): InfluenceView => {
  const { id, name, by, endsAt, tempHp, secret, level } = mark;
  const elements = elementsOn(mark);
  const modifiers = elements.flatMap((element) =>
    element.type === "modify" && element.to !== "chosen" && !element.against
      ? [defined({ to: element.to, amount: workedOut(element, level).amount, type: element.bonus })]
      : [],
  );
  const does = describeElements(elements, level);
  return defined({
    id,
    name,
    by,
    endsAt,
    modifiers: modifiers.length > 0 ? modifiers : undefined,
    does: does.length > 0 ? does : undefined,
    tempHp,
    secret,
  });
});

function influencesOn({ marks }: Character): InfluenceView[] {
  const views = marks.map(influenceView);
  const working = atWork(marks);
  if (working.length === marks.length) return views;
  return views.map((view, at) =>
    working.includes(marks[at] as Influence) ? view : { ...view, does: ["held off for now", ...(view.does ?? [])] },
  );
}

const defensive = [
  "immune",
  "suspend",
  "ward",
  "barrier",
  "antimagic",
  "evasion",
  "absorb",
  "resist",
  "halve",
  "vulnerable",
  "reduction",
  "insubstantial",
  "regeneration",
  "fastHealing",
  "images",
] as const;

const defencesIn = remembering(({ byType }: ReturnType<typeof collect>): string[] => [
  ...new Set(
    defensive.flatMap((type) =>
      (byType.get(type) ?? []).map(({ element, mark }) => describeElement(element, mark?.level)),
    ),
  ),
]);

function attackView(character: Character, attack: Attack): NonNullable<Numbers["attacks"]>[number] {
  const { name, ranged } = attack;
  const bonuses = attack.bonuses.map((_, blow) => total(blowBonus(character, attack, blow)));
  return defined({
    name,
    bonuses,
    damage: attackDamage(character, attack),
    ranged,
  });
}

function arsenalOf(character: Character): Pick<Numbers, "attacks" | "powers" | "sources" | "feats" | "traits"> {
  const { attacks, powers, innate, items, feats, traits } = bodyOf(character);
  return defined({
    attacks: attacks?.map((attack) => attackView(character, attack)),
    powers: powers?.map((power) => {
      const { left, readyAt } = standingOf(character, power);
      return defined({ name: power.name, dc: power.dc, left, readyAt });
    }),
    sources:
      (innate ?? items) &&
      sourcesOf(character).map(({ from, spell, casterLevel, left, most }) =>
        defined({ from, spell, casterLevel, left, most }),
      ),
    feats,
    traits,
  });
}

/** All but its magic. */
function bodyView(character: Character): OpenCharacter {
  const { name, visibility, system, classes, abilities, summoner, master, player, subtypes, alignment } =
    bodyOf(character);
  const creatureType = typeOf(bodyOf(character));
  const worked = valuesOf(bodyFigures(character)) as Worked;
  return {
    name,
    masked: false,
    status: character.status,
    visibility,
    conditions: listedConditions(character),
    system,
    classes,
    ...worked,
    ...(abilities.con === null && { abilities: { ...worked.abilities, con: null } }),
    abilityDamage: character.abilityDamage,
    effects: [],
    affectedBy: influencesOn(character),
    abilityDrain: character.abilityDrain,
    stable: character.stable && character.status === "unconscious" && worked.hp < 0,
    defences: defencesIn(collect(character)),
    creatureType,
    size: sizeOf(character),
    ...(subtypes && { subtypes }),
    ...(alignment && { alignment }),
    ...arsenalOf(character),
    ...(creatureType === "undead" && { undead: true }),
    ...(summoner && { summoner }),
    ...(master && { master }),
    ...(player && { player }),
  };
}

function differsInMagicAlone(a: Character, b: Character): boolean {
  const fields = Object.keys({ ...a, ...b }) as (keyof Character)[];
  return fields.every((field) => field === "mind" || field === "effects" || a[field] === b[field]);
}

/** Most entries change only a character's magic, so the rest of its last view is kept. */
const lastBody = remembering((_sheet: Sheet): { of?: Character; view?: OpenCharacter } => ({}));

function openView(character: Character, book: Book): OpenCharacter {
  const last = lastBody(character.sheet);
  if (!last.view || !last.of || !differsInMagicAlone(last.of, character)) last.view = bodyView(character);
  last.of = character;
  const effects = character.effects.map((effect) => effectView(effect, character, book));
  return Object.assign({ ...last.view, effects }, valuesOf(systemFigures(character, book)));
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
  const { name, status, looks, conditions, effects, marks } = silhouette;
  return remembered<MaskedCharacter>(silhouette, book, () => ({
    name,
    masked: true,
    status,
    visibility: "masked",
    looks,
    conditions,
    effects,
    affectedBy: marks,
  }));
}
