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
import type { EffectView, InfluenceView, MaskedCharacter, OpenCharacter, SystemParts } from "./character-view.js";
import { bodyFigures, effectFigures, systemFigures, valuesOf } from "./figures.js";

type WoundsPart = Pick<OpenCharacter, "hp" | "nonlethal" | "stable" | "conditions">;
type UsesPart = Pick<OpenCharacter, "powers" | "sources">;
type EffectsPart = Pick<OpenCharacter, "effects">;
type FootingPart = Omit<OpenCharacter, keyof (WoundsPart & UsesPart & EffectsPart & SystemParts)>;

type Draft<Part> = { -readonly [Field in keyof Part]: Part[Field] };

/** A character's view under some rules, in parts. Most entries change one part, and the others keep their identity. */
export interface Portrait {
  readonly character: Character;
  readonly book: Book;
  readonly parts: readonly [FootingPart, WoundsPart, UsesPart, EffectsPart, SystemParts];
  /** The parts as one, once someone has asked for that. */
  view: OpenCharacter | undefined;
}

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

function influencesOn({ marks }: Character, earlier: Portrait | undefined): InfluenceView[] {
  const working = atWork(marks);
  return mapped(marks, (mark) => {
    if (working !== marks && !working.includes(mark)) {
      const view = influenceView(mark);
      return { ...view, does: [heldOff, ...(view.does ?? [])] };
    }
    const known = earlier && shownFor(mark, earlier.character.marks, earlier.parts[0].affectedBy);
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
  const bonuses = mapped(attack.bonuses, (_, blow) => total(blowBonus(character, attack, blow)));
  return defined({
    name,
    bonuses,
    damage: attackDamage(character, attack),
    ranged,
  });
}

/** Shown as the sheet has them, if it does. */
const copied = ["subtypes", "alignment", "feats", "traits", "summoner", "master", "player"] as const;

function footingPart(character: Character, earlier: Portrait | undefined): FootingPart {
  const body = bodyOf(character);
  const figures = bodyFigures(character);
  const { abilities: scores, saves, armorClass, attackBonus } = figures;
  const view: Draft<FootingPart> = {
    name: body.name,
    masked: false,
    status: character.status,
    visibility: body.visibility,
    system: body.system,
    classes: body.classes,
    level: total(figures.level),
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
    affectedBy: influencesOn(character, earlier),
    abilityDrain: character.abilityDrain,
    defences: defencesOf(character),
    creatureType: typeOf(body),
    size: sizeOf(character),
  };
  for (const field of copied) if (body[field]) (view as Record<string, unknown>)[field] = body[field];
  if (body.attacks) view.attacks = mapped(body.attacks, (attack) => attackView(character, attack));
  if (view.creatureType === "undead") view.undead = true;
  return view;
}

function woundsPart(character: Character): WoundsPart {
  const hp = hpLeft(character);
  return {
    hp,
    nonlethal: character.nonlethal,
    stable: character.stable && character.status === "unconscious" && hp < 0,
    conditions: listedConditions(character),
  };
}

function usesPart(character: Character): UsesPart {
  const { powers, innate, items } = bodyOf(character);
  const part: Draft<UsesPart> = {};
  if (powers)
    part.powers = mapped(powers, (power) => {
      const { left, readyAt } = standingOf(character, power);
      return defined({ name: power.name, dc: power.dc, left, readyAt });
    });
  if (innate ?? items)
    part.sources = sourcesOf(character).map(({ from, spell, casterLevel, left, most }) =>
      defined({ from, spell, casterLevel, left, most }),
    );
  return part;
}

function effectsPart(character: Character, book: Book, kept: Portrait | undefined): EffectsPart {
  const effects = mapped(
    character.effects,
    (effect) =>
      (kept && shownFor(effect, kept.character.effects, kept.parts[3].effects)) ?? effectView(effect, character, book),
  );
  return { effects };
}

function systemPart(character: Character, book: Book): SystemParts {
  return valuesOf(systemFigures(character, book));
}

function freshParts(character: Character, book: Book, earlier: Portrait | undefined): Portrait["parts"] {
  return [
    footingPart(character, earlier),
    woundsPart(character),
    usesPart(character),
    effectsPart(character, book, undefined),
    systemPart(character, book),
  ];
}

/** For a character whose footing is that of the `kept` portrait. */
function partsAfter(kept: Portrait, now: Character): Portrait["parts"] {
  const { character: was, book } = kept;
  const [footing, wounds, uses, effects, system] = kept.parts;
  const sameWounds = was.wounds === now.wounds && was.nonlethal === now.nonlethal && was.stable === now.stable;
  const sameEffects = was.effects === now.effects;
  return [
    footing,
    sameWounds ? wounds : woundsPart(now),
    was.used === now.used && was.readyAt === now.readyAt ? uses : usesPart(now),
    sameEffects ? effects : effectsPart(now, book, kept),
    sameEffects && was.mind === now.mind ? system : systemPart(now, book),
  ];
}

/** The last portrait of whoever has this sheet, which serves the next audience that sees the same character. */
const lastWith = remembering((_: Sheet): { made?: Portrait } => ({}));

/** It draws on the caller's `own` earlier portrait, or else on the last one that anyone made. */
export function portraitOf(character: Character, book: Book, own?: Portrait): Portrait {
  const last = lastWith(character.sheet);
  const made = last.made?.book === book && last.made.character.id === character.id ? last.made : undefined;
  const earlier = own?.book === book ? own : undefined;
  if (earlier?.character === character) return earlier;
  if (made?.character === character) return made;
  const kept = withFooting(earlier, character) ?? withFooting(made, character);
  const parts = kept ? partsAfter(kept, character) : freshParts(character, book, earlier ?? made);
  last.made = { character, book, parts, view: undefined };
  return last.made;
}

function withFooting(earlier: Portrait | undefined, character: Character): Portrait | undefined {
  return earlier && sameFooting(earlier.character, character) ? earlier : undefined;
}

const optional = [...copied, "attacks", "undead"] as const;

/** With `Object.assign` in place of naming each field, a client takes 7% longer over its view. */
function joined([footing, wounds, uses, { effects }, system]: Portrait["parts"]): OpenCharacter {
  const view: OpenCharacter = {
    name: footing.name,
    masked: footing.masked,
    status: footing.status,
    visibility: footing.visibility,
    conditions: wounds.conditions,
    system: footing.system,
    classes: footing.classes,
    level: footing.level,
    hp: wounds.hp,
    maxHp: footing.maxHp,
    tempHp: footing.tempHp,
    abilities: footing.abilities,
    saves: footing.saves,
    concentration: footing.concentration,
    initiative: footing.initiative,
    nonlethal: wounds.nonlethal,
    negativeLevels: footing.negativeLevels,
    armorClass: footing.armorClass,
    attackBonus: footing.attackBonus,
    missChance: footing.missChance,
    spellResistance: footing.spellResistance,
    speed: footing.speed,
    abilityDamage: footing.abilityDamage,
    effects,
    affectedBy: footing.affectedBy,
    abilityDrain: footing.abilityDrain,
    stable: wounds.stable,
    defences: footing.defences,
    creatureType: footing.creatureType,
    size: footing.size,
  };
  for (const field of optional) if (footing[field]) (view as Record<string, unknown>)[field] = footing[field];
  return Object.assign(view, uses, system);
}

export function characterView(character: Character, book: Book): OpenCharacter {
  const portrait = portraitOf(character, book);
  portrait.view ??= joined(portrait.parts);
  return portrait.view;
}

export function maskedView({ name, status, looks, conditions, effects, marks }: Silhouette): MaskedCharacter {
  return { name, masked: true, status, visibility: "masked", looks, conditions, effects, affectedBy: marks };
}
