import { schema, t } from "@colyseus/schema";

/**
 * The synced state: one JSON document, as a map from a path to the JSON found there.
 *
 * The root cell holds the whole document. A value that changes gets a cell of its own, which overrides the
 * cells before it; from then on a change to it costs an index and the new value. So only what is in play takes
 * memory and bytes, and a new field or magic system needs no new schema.
 */
export const Cells = schema({ cells: t.map("string") }, "Cells");
export type Cells = InstanceType<typeof Cells>;

export type Step = string | number;

export const rootKey = "";

export function childKey(parent: string, step: Step): string {
  return `${parent},${typeof step === "number" ? step : JSON.stringify(step)}`;
}

export function isBelow(key: string, ancestor: string): boolean {
  return key[ancestor.length] === "," && key.startsWith(ancestor);
}

export function stepsOf(key: string): readonly Step[] {
  return JSON.parse(`[${key.slice(1)}]`);
}

/** State travels behind one byte of Colyseus's protocol. */
export const stateOffset = 1;
