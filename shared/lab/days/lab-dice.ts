import { facesFrom, type Throw } from "../../core/dice.js";
import type { Digest } from "../../history/log/chain.js";

const digitsAHash = 64;

/**
 * Dice that follow from `moment` and their purpose. Nobody has to trust them, so they take a plain hash, which costs a
 * fraction of a table's HMAC.
 */
export function throwAt(moment: string, { sha256 }: Digest): Throw {
  return (purpose, count, sides) => {
    const faces = facesFrom((block) => sha256(`${moment} ${purpose} ${block * digitsAHash}`), count, sides);
    return { source: "server", sides, faces, seed: 0, step: 0 };
  };
}
