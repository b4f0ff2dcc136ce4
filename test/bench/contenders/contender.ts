import type { Server } from "node:http";

/** Throws if the command is refused. It may return before the change is shown. */
export type Send = (command: any) => unknown;

export type Show = (seq: number, characters: Iterable<{ readonly hp?: number }>) => void;

export interface Contender {
  /** Gives a server that may not be listening yet. manalog has none here: it is started by its command line. */
  serve?(folder: string): Promise<Server>;
  join(link: string, show: Show): Promise<Send>;
}

/** A link to another server than manalog is ORIGIN/TABLE/SEAT. */
export function partsOf(link: string) {
  const { origin, pathname } = new URL(link);
  const [, table, seat] = pathname.split("/");
  return { origin, table: table!, seat: seat! };
}
