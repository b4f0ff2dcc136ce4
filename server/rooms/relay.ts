import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";

/** Marks a socket that has been passed on, so that none is passed on twice. */
export const relayedHeader = "x-manalog-relayed";

/** Passes a WebSocket that is still being opened to the process at `address`, byte for byte. */
export function relay(request: IncomingMessage, client: Duplex, head: Buffer, address: string): void {
  const { hostname, port } = new URL(`http://${address}`);
  const owner = connect({ host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 80), noDelay: true });
  const headers = Object.entries({ ...request.headers, [relayedHeader]: "1" }).map(
    ([name, value]) => `${name}: ${value}`,
  );
  owner.write([`GET ${request.url} HTTP/1.1`, ...headers, "", ""].join("\r\n"), "latin1");
  owner.write(head);
  pipeline(client, owner, client, () => {
    client.destroy();
    owner.destroy();
  });
}
