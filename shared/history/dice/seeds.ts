import { facesFrom, type Throw } from "../../core/dice.js";
import type { Digest } from "../log/chain.js";

/** Seeds are numbered from 0, one for each commitment in the log. All come from the table's one secret. */
function seedOf(secret: string, number: number, digest: Digest): string {
  return digest.hmac(secret, `seed:${number}`);
}

/** Each face is four bytes of HMAC(seed, step:purpose:block). */
export function facesOf(
  seed: string,
  step: number,
  purpose: string,
  count: number,
  sides: number,
  digest: Digest,
): number[] {
  return facesFrom((block) => digest.hmac(seed, `${step}:${purpose}:${block}`), count, sides);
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
