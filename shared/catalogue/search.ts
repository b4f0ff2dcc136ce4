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
/** Longer than any spell's name. */
const longestSearch = 200;

/** The spells whose names hold the words typed, one slip a word forgiven, best first. */
export function searchSpells(spells: readonly Spell[], text: string): Spell[] {
  if (text.trim() === "") return [...spells];
  const wanted = spellId(text);
  if (wanted === "" || wanted.length > longestSearch) return [];
  const ids = spells.map((spell) => spell.id);
  const [found, info, order] = finder.search(ids, wanted, reorderedWords, Number.POSITIVE_INFINITY);
  const ranked = info && order ? order.map((place) => info.idx[place] as number) : (found ?? []);
  const exact = ids.indexOf(wanted);
  return [...new Set(exact < 0 ? ranked : [exact, ...ranked])].map((index) => spells[index] as Spell);
}
