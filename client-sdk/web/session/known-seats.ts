import type { Seat } from "../../index.js";
import { remembered } from "../ui/remembered.js";

export interface KnownSeat {
  readonly link: string;
  readonly table: string;
  readonly tableName: string;
  readonly role: Seat["role"];
  /** Whose it is, as far as the table says. */
  readonly name?: string;
}

/** The server keeps only hashes of links, so this browser remembers the ones it has used, newest first. */
export const knownSeats = remembered<readonly KnownSeat[]>("seats", []);

export function rememberSeat(seat: KnownSeat): void {
  knownSeats.value = [seat, ...knownSeats.peek().filter(({ link }) => link !== seat.link)];
}

export function forgetSeats(matches: (seat: KnownSeat) => boolean): void {
  knownSeats.value = knownSeats.peek().filter((seat) => !matches(seat));
}
