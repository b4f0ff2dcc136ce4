import type { Cause, Character } from "../core/character.js";
import type { DamageKind, Keyword } from "../core/vocabulary.js";
import { bringTo, plus, term, total, type Working } from "../core/working.js";
import { best, counts, type Held, held } from "./collect.js";

// The steps of E1 that need no dice.

export function inAntimagic(character: Character): string | undefined {
  return held(character, "antimagic")[0]?.label;
}

/** Those that meet another's spell for what it is. Some of them yield to a check. */
export function screensAgainst(
  character: Character,
  { by, magic, harmless, keywords }: Cause,
): readonly Held<"barrier">[] {
  const barriers = held(character, "barrier");
  if (barriers.length === 0) return barriers;
  if (!magic || by === character.id) return [];
  return barriers.filter(
    ({ element: { against, except, chance } }) =>
      against &&
      counts({ against }, keywords) &&
      !except?.some((one) => keywords.includes(one)) &&
      (!harmless || chance),
  );
}

/** What makes something of this kind wait until it has gone. */
export function delayOf(character: Character, keywords: readonly Keyword[]): Held<"suspend"> | undefined {
  return held(character, "suspend").find(
    ({ element }) => element.delays && element.what.some((one) => keywords.includes(one)),
  );
}

/** What stops a spell before it reaches this creature, with no check. */
export function barrierTo(character: Character, { by, magic, resistible }: Cause): string | undefined {
  if (!magic) return undefined;
  const stops = ({ element: { upToLevel, spells = [], named } }: Held<"barrier">): boolean =>
    named === undefined
      ? magic.level <= (upToLevel ?? -1) || spells.includes(magic.spell)
      : magic.level <= (upToLevel ?? Infinity) && spells.includes(magic.spell) && resistible === true;
  // A field does not stop itself, or nobody could be let out of it.
  const field = held(character, "antimagic").find(({ source }) => source !== magic.spell);
  // One that is part of its nature, as an angel's is, lets its own spells through.
  const barriers = held(character, "barrier").filter(({ mark }) => mark || by !== character.id);
  return (field ?? barriers.find(stops))?.label;
}

/** In words, if it is immune to any of `asked`. `about` is all that the attack is, for immunities that depend on it. */
export function immunityTo(
  character: Character,
  asked: readonly Keyword[],
  about = asked,
  spell = "",
): string | undefined {
  for (const { element, label } of held(character, "immune")) {
    const keyword = element.to.find((one) => asked.includes(one));
    const excepted = element.except?.some((one) => about.includes(one)) || element.exceptSpells?.includes(spell);
    if (keyword && !excepted && counts(element, about))
      return `immune to ${immunityWords[keyword] ?? keyword} (${label})`;
  }
  return undefined;
}

const immunityWords: Partial<Record<Keyword, string>> = {
  fortitude: "what calls for a Fortitude save",
  "mind-affecting": "what affects the mind",
  death: "death magic",
  sight: "what must be seen",
  hearing: "what must be heard",
  breath: "what must be breathed",
  "language-dependent": "what must be understood",
  negative: "negative energy",
  positive: "positive energy",
  nonlethal: "nonlethal damage",
};

export function spellResistance(character: Character, keywords: readonly Keyword[] = []): Working {
  const found = best(held(character, "spellResistance").filter(({ element }) => counts(element, keywords)));
  return found ? [term(found.amount, found.label, "E7")] : [];
}

/** One kind of damage from one blow, missile or blast. */
export interface Harm {
  readonly amount: Working;
  /** Without one, no defence touches it. */
  readonly kind?: DamageKind;
  readonly bypasses?: readonly string[];
  readonly keywords?: readonly Keyword[];
  /** So many missiles or rays alike, each of which meets the defences by itself. */
  readonly hits?: number;
}

/** Whether a blow has what "cold iron or good" or "silver and good" asks for. */
function gets(unless: string | undefined, { kind, bypasses = [] }: Harm): boolean {
  const has = (quality: string): boolean =>
    quality === kind || bypasses.includes(quality) || (quality === "magic" && bypasses.includes("epic"));
  return unless?.split(" or ").some((option) => option.split(" and ").every(has)) ?? false;
}

/** A good spell wounds whatever regenerates unless hurt by good weapons, silver or not. So with each alignment. */
function isAligned({ keywords = [] }: Harm, unless: string): boolean {
  return (["good", "evil", "lawful", "chaotic"] as const).some(
    (side) => keywords.includes(side) && unless.includes(side),
  );
}

/** What is left of it after the defences, in E1's order. `worn` gathers what they take from their pools. */
export function mitigated(character: Character, harm: Harm, worn: Map<Held, number>): Working {
  const { kind, keywords = [] } = harm;
  let { amount } = harm;
  const exposed = held(character, "vulnerable").find(({ element }) => element.energy === "area effects");
  if (exposed && keywords.includes("area effects"))
    amount = plus(amount, Math.floor(total(amount) / 2), `vulnerable to area effects (${exposed.label})`, "E1");
  const elusive =
    keywords.includes("area effects") &&
    held(character, "halve").find(({ element }) => element.energy === "area effects" && !gets(element.unless, harm));
  if (elusive) amount = bringTo(amount, Math.floor(total(amount) / 2), `halved by ${elusive.label}`, "E1");
  if (kind === undefined || kind === "untyped") return amount;
  const immunity = immunityTo(character, [kind], [kind, ...keywords]);
  if (immunity) return bringTo(amount, 0, immunity, "E1");
  const left = (one: Held): number => one.left - (worn.get(one) ?? 0);
  const stop = (one: Held | undefined, most: number, label: string): void => {
    const taken = one ? Math.max(0, Math.min(total(amount), most, left(one))) : 0;
    if (one && taken > 0 && one.left !== Infinity) worn.set(one, (worn.get(one) ?? 0) + taken);
    amount = plus(amount, -taken, label, "E1");
  };
  const ofKind = <One extends Held<"absorb" | "resist" | "halve" | "vulnerable">>(all: readonly One[]): One[] =>
    all.filter(({ element }) => element.energy === kind);

  for (const one of ofKind(held(character, "absorb"))) stop(one, Infinity, `absorbed by ${one.label}`);
  const resistance = best(ofKind(held(character, "resist")));
  if (resistance) stop(resistance, resistance.amount, `resistance ${resistance.amount} (${resistance.label})`);
  const halving = ofKind(held(character, "halve")).find(({ element }) => !gets(element.unless, harm));
  if (halving) amount = bringTo(amount, Math.floor(total(amount) / 2), `halved by ${halving.label}`, "E1");
  const [weakness] = ofKind(held(character, "vulnerable"));
  if (weakness) amount = plus(amount, Math.floor(total(amount) / 2), `vulnerable (${weakness.label})`, "E1");
  if (kind !== "weapon") return amount;
  const reduction = best(
    held(character, "reduction").filter(
      (one) => left(one) > 0 && !gets(one.element.unless, harm) && counts(one.element, keywords),
    ),
  );
  if (reduction) stop(reduction, reduction.amount, `damage reduction (${reduction.label})`);
  return amount;
}

/** Regeneration makes bruises of all but the few things that really hurt it (E5). */
export function isNonlethal(character: Character, harm: Harm): boolean {
  if (harm.kind === undefined) return false;
  return (
    harm.kind === "nonlethal" ||
    held(character, "regeneration").some(
      ({ element }) => !element.unless?.some((what) => gets(what, harm) || isAligned(harm, what)),
    )
  );
}
