import { own } from "../../core/records.js";
import { signed } from "../../core/words.js";
import type { CharacterView } from "./character-view.js";
import type { View } from "./view.js";

type Plain = string | number | boolean | null;

export interface Difference {
  /** Within the character's view, such as `abilities.int` or `effects.e4`. */
  readonly path: string;
  /** `null` where there was, or will be, nothing. */
  readonly before: Plain;
  readonly after: Plain;
}

export interface Differences {
  readonly table: readonly Difference[];
  readonly characters: readonly {
    readonly id: string;
    readonly name: string;
    readonly presence?: "added" | "removed";
    readonly changes: readonly Difference[];
  }[];
}

function flatten(node: unknown, path: string, into: Map<string, Plain>): Map<string, Plain> {
  if (typeof node !== "object" || node === null) return into.set(path, (node ?? null) as Plain);
  for (const [key, value] of Object.entries(node)) flatten(value, path ? `${path}.${key}` : key, into);
  return into;
}

function compare(before: unknown, after: unknown): Difference[] {
  const [was, is] = [flatten(before, "", new Map()), flatten(after, "", new Map())];
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((path) => ({ path, before: was.get(path) ?? null, after: is.get(path) ?? null }))
    .filter((difference) => difference.before !== difference.after);
}

function phrase(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}

function keyed<Item>(items: readonly Item[] | undefined, entry: (item: Item) => readonly [string, Plain]): unknown {
  return Object.fromEntries((items ?? []).map(entry));
}

function usesLeft(left: number | undefined): string | undefined {
  return left === undefined ? undefined : `${left} left`;
}

/** A list's items are compared by name and as one phrase each, so that one more or fewer shifts none of the others. */
function comparable(character: CharacterView): unknown {
  const { effects, affectedBy, classes, attacks, powers, sources } = character;
  const wordLists = (["conditions", "defences", "subtypes", "feats", "traits"] as const).map((key) => [
    key,
    keyed<string>(character[key], (word) => [word, true]),
  ]);
  return {
    ...character,
    ...Object.fromEntries(wordLists),
    effects: keyed(effects, ({ id, spell, hold, permanent, endsAt, usesLeft: left }) => [
      id,
      phrase(spell, hold, permanent && "permanent", usesLeft(left), endsAt !== undefined && `until ${endsAt}`),
    ]),
    affectedBy: keyed(affectedBy, ({ id, name }) => [id, name]),
    classes: keyed(classes, ({ class: id, level, specialty, prohibited = [], domains = [], advances = [] }) => [
      id,
      phrase(
        `level ${level}`,
        specialty,
        ...prohibited.map((school) => `no ${school}`),
        ...domains,
        ...advances.map((other) => `advances ${other}`),
      ),
    ]),
    attacks: keyed(attacks, ({ name, bonuses, damage, ranged }) => [
      name,
      phrase(bonuses.map(signed).join("/"), damage, ranged && "ranged"),
    ]),
    powers: keyed(powers, ({ name, dc, left, readyAt }) => [
      name,
      phrase(
        dc !== undefined && `DC ${dc}`,
        usesLeft(left),
        readyAt === undefined ? "ready" : `spent until ${readyAt}`,
      ),
    ]),
    sources: keyed(sources, ({ from, spell, casterLevel, left }) => [
      `${spell} (${from})`,
      phrase(`caster level ${casterLevel}`, usesLeft(left) ?? "at will"),
    ]),
  };
}

function tableFacts({ clock, encounter, rules, checks }: View): unknown {
  return {
    clock,
    round: encounter?.round,
    turn: encounter?.turn,
    order: encounter?.order.join(", "),
    checks: checks.length,
    rules,
  };
}

/** What is not the same in two views, for a before-and-after. */
export function differences(before: View, after: View): Differences {
  const characters = Object.entries({ ...before.characters, ...after.characters }).flatMap(
    ([id, { name }]): Differences["characters"] => {
      const [was, is] = [own(before.characters, id), own(after.characters, id)];
      if (!was || !is) return [{ id, name, presence: was ? "removed" : "added", changes: [] }];
      const changes = was === is ? [] : compare(comparable(was), comparable(is));
      return changes.length > 0 ? [{ id, name, changes }] : [];
    },
  );
  return { table: compare(tableFacts(before), tableFacts(after)), characters };
}
