import { isIP } from "node:net";
import { StoreError } from "../store.js";

/** Where Redis is, without the password. */
export function addressOf(url: string): string {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new StoreError("The Redis URL should look like redis://localhost:6379, or rediss:// for TLS.");
  }
  return new URL(url).host;
}

/**
 * The TLS options for a URL, if it needs any. Hosted Redis picks its certificate and database by the name that a
 * client asks for (SNI), and neither client library sends one by itself.
 */
export function tlsOptionsOf(url: string): { readonly servername: string } | undefined {
  const { protocol, hostname } = new URL(url);
  const named = !isIP(hostname) && !hostname.startsWith("[");
  return protocol === "rediss:" && named ? { servername: hostname } : undefined;
}
