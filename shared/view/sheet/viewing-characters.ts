import type { Modifier } from "../../core/abilities.js";
import type { Attack } from "../../core/arsenal.js";
import type { Book } from "../../core/book.js";
import type { Character, Effect, Influence, Sheet } from "../../core/character.js";
import { defined, mapped } from "../../core/records.js";
import { remembering } from "../../core/remembering.js";
import { total } from "../../core/working.js";
import { atWork, bodyOf, elementsOn, held, workedOut } from "../../rules/collect.js";
import { attackDamage, blowBonus, sizeOf } from "../../rules/combat.js";
import { listedConditions } from "../../rules/conditions.js";
import { describeElement, describeElements } from "../../rules/describe.js";
import { standingOf } from "../../rules/powers.js";
import { hpLeft, sameFooting } from "../../rules/scores.js";
import { typeOf } from "../../rules/sheet-elements.js";
import { sourcesOf } from "../../systems/innate/sources.js";
import type { Silhouette } from "../visibility/seeing-characters.js";
import type { EffectView, InfluenceView, MaskedCharacter, OpenCharacter } from "./character-view.js";
import { bodyFigures, effectFigures, systemFigures, valuesOf } from "./figures.js";

/** A character as it was last seen under the same rules. */
export interface Earlier {
  readonly character: Character;
  readonly view: OpenCharacter;
}

type Draft = { -readonly [Field in keyof OpenCharacter]: OpenCharacter[Field] };

function shownFor<Item, Shown>(item: Item, items: readonly Item[], shown: readonly Shown[]): Shown | undefined {
  const at = items.indexOf(item);
  return at < 0 ? undefined : shown[at];
}

function effectView(effect: Effect, caster: Character, book: Book): EffectView {
  const { id, spell, targets, endsAt, permanent, metamagic, variant, from, uses, used = 0 } = effect;
  const usesLeft = uses === undefined ? undefined : uses - used;
  const own = defined({ id, spell, targets, endsAt, permanent, metamagic, variant, from, usesLeft });
  return valuesOf(effectFigures(caster, effect, book), own) as EffectView;
}

function influenceView(mark: Influence): InfluenceView {
  const { id, name, by, endsAt, tempHp, secret, level } = mark;
  const elements = elementsOn(mark);
  const modifiers: Modifier[] = [];
  for (const element of elements)
    if (element.type === "modify" && element.to !== "chosen" && !element.against)
      modifiers.push(defined({ to: element.to, amount: workedOut(element, level).amount, type: element.bonus }));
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
}

const heldOff = "held off for now";

function influencesOn({ marks }: Character, earlier: Earlier | undefined): InfluenceView[] {
  const working = atWork(marks);
  return mapped(marks, (mark) => {
    if (working !== marks && !working.includes(mark)) {
      const view = influenceView(mark);
      return { ...view, does: [heldOff, ...(view.does ?? [])] };
    }
    const known = earlier && shownFor(mark, earlier.character.marks, earlier.view.affectedBy);
    return known && known.does?.[0] !== heldOff ? known : influenceView(mark);
  });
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

function defencesOf(character: Character): string[] {
  const words: string[] = [];
  for (const type of defensive)
    for (const { element, mark } of held(character, type)) {
      const phrase = describeElement(element, mark?.level);
      if (!words.includes(phrase)) words.push(phrase);
    }
  return words;
}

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

const none: readonly never[] = [];

/** Shown as the sheet has them, if it does. */
const copied = ["subtypes", "alignment", "feats", "traits", "summoner", "master", "player"] as const;

/** What follows from its footing alone. The rest is left for `openView`. */
function footingView(character: Character, earlier: Earlier | undefined): Draft {
  const body = bodyOf(character);
  const figures = bodyFigures(character);
  const { abilities: scores, saves, armorClass, attackBonus } = figures;
  const view: Draft = {
    name: body.name,
    masked: false,
    status: character.status,
    visibility: body.visibility,
    conditions: none,
    system: body.system,
    classes: body.classes,
    level: total(figures.level),
    hp: 0,
    maxHp: total(figures.maxHp),
    tempHp: total(figures.tempHp),
    abilities: {
      str: total(scores.str),
      dex: total(scores.dex),
      con: body.abilities.con === null ? null : total(scores.con),
      int: total(scores.int),
      wis: total(scores.wis),
      cha: total(scores.cha),
    },
    saves: { fort: total(saves.fort), ref: total(saves.ref), will: total(saves.will) },
    concentration: total(figures.concentration),
    initiative: total(figures.initiative),
    nonlethal: 0,
    negativeLevels: total(figures.negativeLevels),
    armorClass: {
      normal: total(armorClass.normal),
      touch: total(armorClass.touch),
      flatFooted: total(armorClass.flatFooted),
    },
    attackBonus: { melee: total(attackBonus.melee), ranged: total(attackBonus.ranged) },
    missChance: total(figures.missChance),
    spellResistance: total(figures.spellResistance),
    speed: total(figures.speed),
    abilityDamage: character.abilityDamage,
    effects: none,
    affectedBy: influencesOn(character, earlier),
    abilityDrain: character.abilityDrain,
    stable: false,
    defences: defencesOf(character),
    creatureType: typeOf(body),
    size: sizeOf(character),
  };
  for (const field of copied) if (body[field]) (view as Record<string, unknown>)[field] = body[field];
  if (body.attacks) view.attacks = body.attacks.map((attack) => attackView(character, attack));
  if (view.creatureType === "undead") view.undead = true;
  return view;
}

function showWounds(view: Draft, character: Character): void {
  view.hp = hpLeft(character);
  view.nonlethal = character.nonlethal;
  view.stable = character.stable && character.status === "unconscious" && view.hp < 0;
  view.conditions = listedConditions(character);
}

function showUses(view: Draft, character: Character): void {
  const { powers, innate, items } = bodyOf(character);
  if (powers)
    view.powers = powers.map((power) => {
      const { left, readyAt } = standingOf(character, power);
      return defined({ name: power.name, dc: power.dc, left, readyAt });
    });
  if (innate ?? items)
    view.sources = sourcesOf(character).map(({ from, spell, casterLevel, left, most }) =>
      defined({ from, spell, casterLevel, left, most }),
    );
}

/** Most entries change only a character's wounds or its magic, so the other parts of a view with its footing are `kept`. */
function openView(
  character: Character,
  book: Book,
  kept: Earlier | undefined,
  earlier: Earlier | undefined,
): OpenCharacter {
  const was = kept?.character;
  const view = kept ? { ...kept.view } : footingView(character, earlier);
  const { wounds, nonlethal, stable, used, readyAt, effects, mind } = character;
  if (was?.wounds !== wounds || was.nonlethal !== nonlethal || was.stable !== stable) showWounds(view, character);
  if (was?.used !== used || was.readyAt !== readyAt) showUses(view, character);
  if (was?.effects !== effects)
    view.effects = mapped(
      effects,
      (effect) => (was && shownFor(effect, was.effects, kept.view.effects)) ?? effectView(effect, character, book),
    );
  if (was?.effects !== effects || was.mind !== mind) valuesOf(systemFigures(character, book), view);
  return view;
}

/** The last view made of whoever has this sheet, which serves the next audience that sees the same character. */
const lastWith = remembering((_: Sheet): { made?: Earlier & { readonly book: Book } } => ({}));

/** What has not changed since the `earlier` view keeps its identity. */
export function characterView(character: Character, book: Book, earlier?: Earlier): OpenCharacter {
  const last = lastWith(character.sheet);
  const made = last.made?.book === book && last.made.character.id === character.id ? last.made : undefined;
  if (made?.character === character) return made.view;
  const kept = withFooting(earlier, character) ?? withFooting(made, character);
  const view = openView(character, book, kept, earlier);
  last.made = { character, book, view };
  return view;
}

function withFooting(earlier: Earlier | undefined, character: Character): Earlier | undefined {
  return earlier && sameFooting(earlier.character, character) ? earlier : undefined;
}

export function maskedView({ name, status, looks, conditions, effects, marks }: Silhouette): MaskedCharacter {
  return { name, masked: true, status, visibility: "masked", looks, conditions, effects, affectedBy: marks };
}
