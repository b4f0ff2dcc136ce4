import { onTestFinished, vi } from "vitest";
import { type Command, joinTable, type Table } from "../../client-sdk/index.js";
import { mira } from "../support/party.js";

export const isolde = { ...mira, id: "isolde", name: "Isolde", hp: 500 } as Command;
export const lurker = { ...isolde, id: "lurker", name: "Zzyzx", hp: 777, visibility: "hidden" } as Command;
export const bolt = { type: "cast", by: "isolde", spell: "Lightning Bolt" } as Command;
export const scratch = { type: "damage", target: "isolde", amount: 1 } as Command;

export function wizardOf(table: Table) {
  return (table.view.characters.isolde as any).magicka.wizard;
}

/** Joins, and leaves when the test ends. */
export async function sit(link: string): Promise<Table> {
  const table = await joinTable(link);
  onTestFinished(() => table.leave());
  return table;
}

export function until<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 30_000, interval: 20 });
}
