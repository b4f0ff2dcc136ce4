import type { Book } from "../../../shared/core/book.js";
import { own } from "../../../shared/core/records.js";
import { capitalised, spelledOut } from "../../../shared/core/words.js";
import { className } from "../session/class-name.js";
import { pages } from "../systems/pages.js";

// biome-ignore format: a table
const words: Readonly<Record<string, string>> = {
  hp: "hit points", maxHp: "full hit points", tempHp: "temporary hit points", nonlethal: "nonlethal damage",
  clock: "game time", checks: "due checks", system: "magic", visibility: "players see",
  abilities: "", rules: "", str: "Str", dex: "Dex", con: "Con", int: "Int", wis: "Wis", cha: "Cha",
  abilityDamage: "damage to", abilityDrain: "drain of", saves: "", fort: "Fortitude save", ref: "Reflex save",
  will: "Will save", armorClass: "Armor Class", normal: "", touch: "against touch", flatFooted: "when flat-footed",
  attackBonus: "attack bonus in", ranged: "ranged combat", missChance: "miss chance, in percent", speed: "speed, in feet",
  ...Object.assign({}, ...pages.map((page) => page.words)),
};

/** The lists whose items are compared by name. */
const items: Readonly<Record<string, (name: string, book: Book) => string>> = {
  effects: () => "Has cast",
  affectedBy: () => "Is under",
  classes: className,
  conditions: capitalised,
  defences: capitalised,
  traits: capitalised,
  subtypes: (name) => `Subtype: ${name}`,
  feats: (name) => `Feat: ${name}`,
  attacks: (name) => `Attack: ${name}`,
  powers: capitalised,
  sources: capitalised,
};

/** "abilities.int" is "Int", and "maxHp" is "Full hit points". */
export function pathLabel(path: string, book: Book): string {
  const [first = "", ...rest] = path.split(".");
  const wordFor = (key: string): string =>
    own(words, key) ?? own(book.classes, key)?.name ?? spelledOut(key).toLowerCase();
  return (
    own(items, first)?.(rest.join("."), book) ?? capitalised([first, ...rest].map(wordFor).filter(Boolean).join(" "))
  );
}
