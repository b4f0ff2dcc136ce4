import uFuzzy from "@leeoniya/ufuzzy";
import type { Spell } from "../core/spell.js";
import { spellId } from "./names.js";

/** Ids are searched, so case, apostrophes and the place of "Greater" are already settled. */
const finder = new uFuzzy({
  intraMode: 1,
  unicode: true,
  interSplit: "[- ]+",
  intraSplit: null,
  intraChars: "[\\p{L}\\d]",
});

/** Words may come in any order up to this many; the orders to try grow factorially. */
const reorderedWords = 4;
/** Longer than any name. */
const longestSearch = 200;

/** The things whose ids hold the words typed, one slip a word forgiven, best first. */
export function searchByName<Thing>(things: readonly Thing[], idOf: (thing: Thing) => string, text: string): Thing[] {
  if (text.trim() === "") return [...things];
  const wanted = spellId(text);
  if (wanted === "" || wanted.length > longestSearch) return [];
  const ids = things.map(idOf);
  const [found, info, order] = finder.search(ids, wanted, reorderedWords, Number.POSITIVE_INFINITY);
  const ranked = info && order ? order.map((place) => info.idx[place] as number) : (found ?? []);
  const exact = ids.indexOf(wanted);
  return [...new Set(exact < 0 ? ranked : [exact, ...ranked])].map((index) => things[index] as Thing);
}

export function searchSpells(spells: readonly Spell[], text: string): Spell[] {
  return searchByName(spells, ({ id }) => id, text);
}
