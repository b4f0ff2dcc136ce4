import type * as z from "zod/mini";
import type { Refusal } from "../core/refusal.js";
import type { Spell } from "../core/spell.js";

/** One of a system's fields as a column of a spell sheet. */
export interface SpellColumn {
  readonly header: string;
  readonly kind: "flag" | "level" | "text";
  /** Its place in a spell and in a draft: a field, or a field of a field. */
  readonly path: readonly [string] | readonly [string, string];
  /** What an import says when a new spell leaves it blank. */
  readonly guess?: string;
}

/** The fields that a system adds to every spell. Name them after the system, so that no two systems collide. */
export interface SpellFields<Fields = object, Draft = object> {
  /** What `spell.define` takes for them. */
  readonly shape: z.core.$ZodLooseShape;
  /** Those that the spell holds, or else the system's defaults for it. */
  of(spell: Spell): Fields;
  /** Its fields once a draft has turned `before`, which a new spell lacks, into `after`. */
  revise(before: Spell | undefined, after: Spell, draft: Draft): Fields | Refusal;
  /** Its fields for a cast that will leave no effect, as a counterspell does. */
  fleeting?(spell: Spell): Fields;
  /** Its line in a spell's stat block. */
  line?(spell: Spell): string;
  readonly columns?: readonly SpellColumn[];
}
