import type { Reservation } from "../../shared/protocol/api.js";
import type { Link } from "../../shared/protocol/links.js";
import { mismatch, type Version, version } from "../../shared/protocol/version.js";
import { call } from "../api/http.js";
import { ManalogError } from "../error.js";

/** Each join starts here, so no state is ever taken from a server with other rules. */
export async function reserve(link: Link, visitor: string, signal: AbortSignal): Promise<Reservation> {
  const path = `/api/tables/${link.table}/join`;
  const answer = await call<Reservation & { version?: Version }>(link, "POST", path, { visitor, version }, signal);
  const problem = mismatch(version, answer.version);
  if (problem) throw new ManalogError("outdated", problem);
  return answer;
}
