import {
  type HostOptions,
  joinTable,
  ManalogError,
  recoverGmLink,
  type Table,
  type TableSummary,
} from "../../index.js";
import { knownHostPage } from "../session/known-host.js";
import { forgetSeats, knownSeats, rememberSeat } from "../session/known-seats.js";
import { confirmed } from "../ui/dialog.js";

export const server = location.origin;

/** Reads the fragment as a query's value, which forgives a stray percent sign where decodeURIComponent throws. */
export const host: HostOptions = {
  key: new URLSearchParams(`=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "",
};

knownHostPage.write(location.pathname + location.hash);

type Named = Pick<TableSummary, "id" | "name">;

export function keepGmLink({ id, name }: Named, link: string): string {
  rememberSeat({ link, table: id, tableName: name, role: "gm" });
  return link;
}

/** Asks first, because whoever has the present link loses the seat. */
export async function renewGmLink(table: Named): Promise<string | undefined> {
  const agreed = await confirmed({
    title: `A new GM link for ${table.name}?`,
    text: "The server keeps no copy of a link, so it can only make a new one. The old GM link stops working at once. Players' links are not touched.",
    action: "Make a new GM link",
  });
  if (!agreed) return undefined;
  const link = await recoverGmLink(server, table.id, host);
  forgetSeats((seat) => seat.table === table.id && seat.role === "gm");
  return keepGmLink(table, link);
}

/** Runs a task with the GM link that this browser knows, or with a new one if it knows none that works. */
export async function withGmLink(table: Named, task: (link: string) => Promise<unknown>): Promise<void> {
  const known = knownSeats.value.find((seat) => seat.table === table.id && seat.role === "gm")?.link;
  const link = known ?? (await renewGmLink(table));
  try {
    if (link) await task(link);
  } catch (error) {
    if (!known || !(error instanceof ManalogError && error.code === "forbidden")) throw error;
    forgetSeats((seat) => seat.link === known);
    await withGmLink(table, task);
  }
}

export async function asGm<Result>(link: string, task: (table: Table) => Promise<Result>): Promise<Result> {
  const table = await joinTable(link);
  return task(table).finally(() => table.leave());
}
