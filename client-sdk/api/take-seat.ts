import { socketTransport } from "../connection/socket.js";
import { linkIn } from "./http.js";
import { type Seated, Session } from "./session.js";

export async function takeSeat(link: string): Promise<Seated> {
  const read = linkIn(String(link));
  return Session.join(read, socketTransport(read));
}
