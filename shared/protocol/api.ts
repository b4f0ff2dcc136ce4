/** The bodies of the HTTP routes. A failure's body is a `Refusal`. */

export interface TableSummary {
  readonly id: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly archived: boolean;
  /** The seq of its newest entry. */
  readonly seq: number;
}

/** The server hands out tokens; the client, which knows the address it used, makes links of them. */
export interface IssuedTable {
  readonly id: string;
  readonly tokens: { readonly gm: string; readonly spectator: string };
}

/** Where to open the socket for a seat that has just been reserved. */
export interface Reservation {
  readonly path: string;
  /** The same in parts, as a stock Colyseus client takes it. */
  readonly processId: string;
  readonly roomId: string;
  readonly sessionId: string;
}

/** The one status that means "ask again in a moment". */
export const busyStatus = 503;
