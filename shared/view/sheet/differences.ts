import { own } from "../../core/records.js";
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

/** An effect is compared as one phrase: that it is there matters more than each of its figures. */
function comparable({ effects, affectedBy, ...rest }: CharacterView): unknown {
  const phrase = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(", ");
  return {
    ...rest,
    effects: Object.fromEntries(
      effects.map(({ id, spell, hold, permanent, endsAt }) => [
        id,
        phrase(spell, hold, permanent && "permanent", endsAt !== undefined && `until ${endsAt}`),
      ]),
    ),
    affectedBy: Object.fromEntries(affectedBy.map(({ id, name }) => [id, name])),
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
