import { abjuration } from "../content/spells/abjuration.js";
import { conjuration } from "../content/spells/conjuration.js";
import { divination } from "../content/spells/divination.js";
import { enchantment } from "../content/spells/enchantment.js";
import { evocation } from "../content/spells/evocation.js";
import { illusion } from "../content/spells/illusion.js";
import { necromancy } from "../content/spells/necromancy.js";
import type { Row } from "../content/spells/row.js";
import { transmutation } from "../content/spells/transmutation.js";
import { universal } from "../content/spells/universal.js";
import { own } from "../core/records.js";
import { remembering } from "../core/remembering.js";
import type { School, Spell } from "../core/spell.js";
import { spellId } from "./names.js";
import { spellOfRow } from "./stat-block.js";

/** A table's own spells and changed spells, by id. */
export type Homebrew = Readonly<Record<string, Spell>>;

const rowsBySchool: Readonly<Record<School, readonly Row[]>> = {
  Abjuration: abjuration,
  Conjuration: conjuration,
  Divination: divination,
  Enchantment: enchantment,
  Evocation: evocation,
  Illusion: illusion,
  Necromancy: necromancy,
  Transmutation: transmutation,
  Universal: universal,
};

/** A row is parsed when it is first asked for, since most runs need a handful. */
interface Entry {
  readonly school: School;
  readonly row: Row;
  spell?: Spell;
}

const entries: readonly Entry[] = Object.entries(rowsBySchool).flatMap(([school, rows]) =>
  rows.map((row) => ({ school: school as School, row })),
);
const byName = new Map(entries.map((entry) => [entry.row[0], entry]));
let byId: Map<string, Entry> | undefined;

function spellOf(entry: Entry): Spell {
  entry.spell ??= spellOfRow(entry.school, entry.row);
  return entry.spell;
}

/** A table's version of a spell that says nothing of what it does, as those of log format 1 may, does what the book's does. */
const withRules = remembering((spell: Spell): Spell => {
  const entry = spell.rules || spell.impact || spell.buff ? undefined : byName.get(spell.name);
  return entry ? { ...spell, rules: spellOf(entry).rules } : spell;
});

function tablesOwn(homebrew: Homebrew, id: string): Spell | undefined {
  const spell = own(homebrew, id);
  return spell && withRules(spell);
}

function withId(homebrew: Homebrew, id: string): Spell | undefined {
  byId ??= new Map(entries.map((entry) => [spellId(entry.row[0]), entry]));
  const entry = byId.get(id);
  return tablesOwn(homebrew, id) ?? (entry && spellOf(entry));
}

/** Finds a spell by its id or any spelling of its name. A table's own version comes first. */
export function findSpell(homebrew: Homebrew, name: string): Spell | undefined {
  const entry = byName.get(name);
  if (!entry) return withId(homebrew, name) ?? withId(homebrew, spellId(name));
  const spell = spellOf(entry);
  return tablesOwn(homebrew, spell.id) ?? spell;
}

/** Every spell of a table, in order of name. */
export const allSpells = remembering((homebrew: Homebrew): readonly Spell[] => {
  const unchanged = entries.map(spellOf).filter((spell) => !own(homebrew, spell.id));
  // Ids sort as names do, and the same on every machine.
  return [...unchanged, ...Object.values(homebrew).map(withRules)].sort((a, b) => (a.id < b.id ? -1 : 1));
});
