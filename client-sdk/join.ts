import { readLink } from "../shared/protocol/links.js";
import { ManalogError } from "./error.js";
import { Session } from "./session.js";
import { socketTransport } from "./socket.js";
import type { Table } from "./table.js";

/** Takes the seat that a link opens. Rejects if the link does not work or no server answers. */
export async function joinTable(link: string): Promise<Table> {
  const read = readLink(String(link));
  if (!read) {
    throw new ManalogError("invalid", "That is not a whole link to a table, such as http://host/t/TABLE#TOKEN.");
  }
  return Session.join(read, socketTransport(read));
}
