/**
 * What turns one immutable JSON value into the next. `marks` spell one of:
 *
 * - 0 or more: the new value is that whole number;
 * - `literal`: the new value is the next of `values`;
 * - `removal`: the field or item is gone;
 * - `removal` less N: N edits to the object or list follow. Each is a step, then one of these four.
 *
 * A step is a position among the old fields or items, or `literal` for the name of a new field. Both sides hold the
 * same value in the same order, so neither keeps an index of paths.
 */
export interface Change {
  readonly marks: readonly number[];
  /** A JSON list, or empty if there are none. */
  readonly values: string;
}

export const literal = -1;
export const removal = -2;

export type Branch = Record<string, unknown>;
