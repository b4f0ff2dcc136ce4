const idLengthMax = 40;

/** An id from a name. One without Latin letters gets a number made from its own, so that such names stay apart. */
export function idFrom(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const latin = plain.match(/[a-z0-9]+/g)?.join("-") ?? "";
  if (/[a-z]/.test(latin)) return latin.slice(0, idLengthMax);
  const number = [...name.trim()].reduce(
    (sum, sign) => (sum * 1_114_129 + (sign.codePointAt(0) ?? 0)) % 2_147_483_647,
    0,
  );
  return `character-${number.toString(36)}`;
}

/** For one who arrives hidden, as entry `seq`. It may come into view under another name, and players are sent its id. */
export function namelessId(seq: number): string {
  return `c${seq}`;
}
