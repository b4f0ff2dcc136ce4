import { makeSeed } from "../dice/seeds.js";
import { DamagedLog, type Digest, seal, unseal } from "./chain.js";

const formatVersion = 1;

/** Record 0 of every log. */
export interface Header {
  readonly seq: 0;
  readonly format: "manalog";
  readonly version: number;
  readonly at: number;
  readonly origin: string;
  /** The hash of dice seed 0. */
  readonly commits: string;
  readonly hash: string;
}

export function headerLine({ at, origin }: Pick<Header, "at" | "origin">, secret: string, digest: Digest): string {
  const header = {
    seq: 0,
    format: "manalog",
    version: formatVersion,
    at,
    origin,
    commits: makeSeed(secret, 0, digest).hash,
  };
  return seal(header, "", digest).line;
}

export function readHeader(line: string | undefined, digest: Digest): Header {
  // The version is read first: a later format may seal its lines in another way.
  const version = /^\{"seq":0,"format":"manalog","version":(\d+),/.exec(line ?? "")?.[1];
  if (line === undefined || version === undefined) throw new DamagedLog(0, "is missing, or this is not a manalog log");
  if (Number(version) !== formatVersion)
    throw new DamagedLog(0, `says format ${version}, and this manalog reads format ${formatVersion}. Upgrade manalog`);
  return unseal<Header>(line, 0, "", digest);
}
