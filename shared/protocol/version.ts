import { engineVersion } from "../table/engine-version.js";
import { stateVersion } from "../table/state.js";

/** The SDK works out its numbers with its own copy of the rules, so it and the server must agree on all of these. */
export interface Version {
  readonly engine: number;
  readonly state: number;
  /** The package's version. Like `code`, it is known only to a build. */
  readonly release?: string;
  /** A hash of all the source that both sides run, which tells apart what nobody remembered to number. */
  readonly code?: string;
}

declare const MANALOG_BUILD: Pick<Version, "release" | "code"> | undefined;

export const version: Version = {
  engine: engineVersion,
  state: stateVersion,
  ...(typeof MANALOG_BUILD !== "undefined" && MANALOG_BUILD),
};

function agree(a: Version, b: Version): boolean {
  const built = a.code !== undefined && b.code !== undefined;
  return a.engine === b.engine && a.state === b.state && (!built || (a.release === b.release && a.code === b.code));
}

function nameOf({ release = "from source", engine, code }: Version): string {
  return `manalog ${release} (engine ${engine}${code ? `, build ${code}` : ""})`;
}

/** Why the two cannot play together, if they cannot. One that gives no version is manalog 0.1.0. */
export function mismatch(client: Version | undefined, server: Version | undefined): string | undefined {
  if (client && server && agree(client, server)) return undefined;
  const advice = "Upgrade the manalog package to the server's version, or reload the page.";
  if (!server) return "The server runs an older manalog than this client. Ask its host to upgrade it.";
  if (!client) return `The server runs ${nameOf(server)}, and this client is older. ${advice}`;
  return `The server runs ${nameOf(server)}, and this client is ${nameOf(client)}. ${advice} If the server is the older, ask its host to upgrade it.`;
}
