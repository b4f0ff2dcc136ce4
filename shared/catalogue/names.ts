import { distance } from "fastest-levenshtein";

const qualifiers = new Set(["greater", "lesser", "mass"]);

/** The key that every way of writing a name shares: "Greater Invisibility" is `invisibility-greater`. */
export function spellId(name: string): string {
  const words: string[] =
    name
      .replace(/['‘’ʼ`´]/g, "")
      .normalize("NFKC")
      .toLowerCase()
      // By way of upper case, so that ß and SS meet.
      .toUpperCase()
      .toLowerCase()
      .normalize("NFKC")
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  const first = words.findIndex((word) => !qualifiers.has(word));
  if (first < 0) return words.join("-");
  const end = words.findLastIndex((word) => !qualifiers.has(word)) + 1;
  return [...words.slice(first, end), ...[...words.slice(0, first), ...words.slice(end)].sort()].join("-");
}

/** A sentence to append to a message, with its leading space; empty if nothing is close. */
export function didYouMean(text: string, candidates: Iterable<string>): string {
  const wanted = spellId(text);
  let best: string | undefined;
  let limit = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    const key = spellId(candidate);
    if (Math.abs(key.length - wanted.length) >= limit) continue;
    const edits = distance(wanted, key);
    if (edits < limit) {
      best = candidate;
      limit = edits;
    }
  }
  return best === undefined ? "" : ` Did you mean ${best}?`;
}
