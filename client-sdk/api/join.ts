import { socketTransport } from "../connection/socket.js";
import { linkIn } from "./http.js";
import { Session } from "./session.js";
import type { Table } from "./table.js";

/** Takes the seat that a link opens. Rejects if the link does not work or no server answers. */
export async function joinTable(link: string): Promise<Table> {
  const read = linkIn(String(link));
  return Session.join(read, socketTransport(read));
}
