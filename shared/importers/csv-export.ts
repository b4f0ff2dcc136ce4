import Papa from "papaparse";
import { levelLine } from "../catalogue/stat-lines.js";
import type { Spell } from "../core/spell.js";
import { type Column, headers } from "./sheet-columns.js";

type Cell = string | number;

/** CSV that a spreadsheet opens as UTF-8, and in which no text runs as a formula. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows as Cell[][], { escapeFormulae: /^(\s*[-=+@]|[\t\r])/ })}\r\n`;
}

function flag(value: boolean | undefined): string {
  return value ? "yes" : "no";
}

const cells: Partial<Record<Column, (spell: Spell) => Cell | undefined>> = {
  name: (spell) => spell.name,
  school: (spell) => spell.school,
  subschool: (spell) => spell.subschool,
  descriptors: (spell) => spell.descriptors.join(", "),
  level: (spell) => levelLine(spell.levels),
  domains: (spell) => levelLine(spell.domains),
  components: (spell) => spell.components,
  castingTime: (spell) => spell.castingTime.text,
  range: (spell) => spell.range,
  target: (spell) => spell.target,
  area: (spell) => spell.area,
  effect: (spell) => spell.effect,
  duration: (spell) => spell.duration.text,
  savingThrow: (spell) => spell.defence.text,
  spellResistance: (spell) => spell.spellResistance,
  changesShape: (spell) => flag(spell.changesShape),
  summoning: (spell) => flag(spell.summoning),
  areaEffect: (spell) => flag(spell.areaEffect),
  sustained: (spell) => (spell.sustained === undefined ? "" : flag(spell.sustained)),
  mindspaceLevel: (spell) => spell.mindspace.level,
  discipline: (spell) => spell.mindspace.discipline,
  excluded: (spell) => flag(spell.mindspace.excluded),
};

/** A header and a row for each spell, which `readSpellSheet` reads back. */
export function catalogueRows(spells: readonly Spell[]): Cell[][] {
  return [
    Object.keys(cells).map((column) => headers[column as Column][0]),
    ...spells.map((spell) => Object.values(cells).map((cell) => cell(spell) ?? "")),
  ];
}

export function catalogueCsv(spells: readonly Spell[]): string {
  return toCsv(catalogueRows(spells));
}
