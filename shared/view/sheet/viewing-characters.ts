import type { Attack } from "../../core/arsenal.js";
import type { Book } from "../../core/book.js";
import type { Character, Effect, Influence, Sheet } from "../../core/character.js";
import { defined } from "../../core/records.js";
import { remembering } from "../../core/remembering.js";
import { total } from "../../core/working.js";
import { atWork, bodyOf, collect, elementsOn, workedOut } from "../../rules/collect.js";
import { attackDamage, blowBonus, sizeOf } from "../../rules/combat.js";
import { listedConditions } from "../../rules/conditions.js";
import { describeElement, describeElements } from "../../rules/describe.js";
import { standingOf } from "../../rules/powers.js";
import { typeOf } from "../../rules/sheet-elements.js";
import { sourcesOf } from "../../systems/innate/sources.js";
import type { Silhouette } from "../visibility/sight.js";
import type { CharacterView, EffectView, InfluenceView, MaskedCharacter, OpenCharacter } from "./character-view.js";
import { bodyFigures, effectFigures, systemFigures, valuesOf } from "./figures.js";

/** The numbers that `bodyFigures` works out. */
type Worked = Pick<
  OpenCharacter,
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

function attackView(character: Character, attack: Attack): NonNullable<OpenCharacter["attacks"]>[number] {
  const { name, ranged } = attack;
  const bonuses = attack.bonuses.map((_, blow) => total(blowBonus(character, attack, blow)));
  return defined({
    name,
    bonuses,
    damage: attackDamage(character, attack),
    ranged,
  });
}

function arsenalOf(character: Character): Pick<OpenCharacter, "attacks" | "powers" | "sources" | "feats" | "traits"> {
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
