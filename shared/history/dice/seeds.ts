import type { Throw } from "../../core/dice.js";
import type { Digest } from "../log/chain.js";

/** Seeds are numbered from 0, one for each commitment in the log. All come from the table's one secret. */
function seedOf(secret: string, number: number, digest: Digest): string {
  return Array.from(digest.hmac(secret, `seed:${number}`), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const facesPerBlock = 8;

/** Each face is four bytes of HMAC(seed, step:purpose:block), so fewer dice are always the first of more. */
export function facesOf(
  seed: string,
  step: number,
  purpose: string,
  count: number,
  sides: number,
  digest: Digest,
): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    const bytes = digest.hmac(seed, `${step}:${purpose}:${block}`);
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    for (let word = 0; word < facesPerBlock && faces.length < count; word++)
      faces.push((words.getUint32(word * 4) % sides) + 1);
  }
  return faces;
}

export interface Seed {
  readonly number: number;
  readonly value: string;
  readonly hash: string;
}

export function makeSeed(secret: string, number: number, digest: Digest): Seed {
  const value = seedOf(secret, number, digest);
  return { number, value, hash: digest.sha256(value) };
}

export function seededThrow(seed: Seed, step: number, digest: Digest): Throw {
  return (purpose, count, sides) => ({
    source: "server",
    sides,
    faces: facesOf(seed.value, step, purpose, count, sides, digest),
    seed: seed.number,
    step,
  });
}
