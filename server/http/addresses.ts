import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

const everywhere = ["0.0.0.0", "::"];

function isLoopback(address: string): boolean {
  return address.startsWith("127.") || address === "::1";
}

export function hostAndPort(address: string, port: number): string {
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

/** The origin to use on the machine itself. */
export function localOrigin({ address, port }: AddressInfo): string {
  return `http://${hostAndPort([...everywhere, "127.0.0.1"].includes(address) ? "localhost" : address, port)}`;
}

/** The origins other devices can use. Asked each time, since a laptop changes networks. */
export function sharedOrigins({ address, port }: AddressInfo): readonly string[] {
  const addresses = everywhere.includes(address)
    ? Object.values(networkInterfaces()).flatMap((all = []) =>
        all.filter(({ family }) => family === "IPv4").map((each) => each.address),
      )
    : [address];
  return addresses.filter((each) => !isLoopback(each)).map((each) => `http://${hostAndPort(each, port)}`);
}
