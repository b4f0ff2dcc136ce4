import { schema, t } from "@colyseus/schema";

/**
 * The synced state: one JSON document, as a map from a path to the newest change there.
 *
 * The root cell starts with the whole document. A value that changes gets a cell of its own, and from then on a
 * change to it costs an index and the new JSON. So only what is in play takes memory and bytes, and a new field or
 * magic system needs no new schema.
 */
export const Cells = schema({ cells: t.map("string") }, "Cells");

export type Step = string | number;

/** Opens a cell that holds no value, but the JSON list of the fields or items that were taken out of it. */
export const removalMark = "~";

export const rootKey = "";

/** Each step follows a comma, escaped as in a JSON string, and with its own commas escaped too. */
export function childKey(parent: string, step: Step): string {
  return [parent, JSON.stringify(String(step)).slice(1, -1).replaceAll(",", "\\u002c")].join(",");
}

export function stepsOf(key: string): readonly Step[] {
  return JSON.parse(`["${key.replaceAll(",", '","')}"]`).slice(1);
}

/** State travels behind one byte of Colyseus's protocol. */
export const stateOffset = 1;
