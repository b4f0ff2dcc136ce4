import { levelLine, schoolLine, statLines } from "../../../shared/catalogue/stat-lines.js";
import type { Spell } from "../../../shared/core/spell.js";
import { variantsOf } from "../../../shared/table/casting/amounts.js";
import type { Forecast } from "../../../shared/view/sheet/forecast.js";
import { printable } from "../terminal.js";
import type { Prices } from "./spell-prices.js";

type Cell = string | number | undefined;

function aligned(rows: readonly (readonly Cell[])[]): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell ?? "-"))));
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const padded = cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return padded.map((row) => `${row.join("  ").trimEnd()}\n`).join("");
}

function hold(forecast: Forecast | undefined): string {
  if (!forecast) return "excluded";
  return forecast.lasts === "sustained" ? "sustained" : "instantaneous";
}

export function spellTable(spells: readonly Spell[], { system, forecasts }: Prices): string {
  if (system === "mindspace") {
    const rows = spells.map(({ name, mindspace }) => [
      name,
      mindspace.level,
      mindspace.discipline,
      hold(forecasts.get(name)),
    ]);
    return aligned([["Spell", "Level", "Discipline", "Kind"], ...rows]);
  }
  const rows = spells.map(({ name, school, duration }) => {
    const { level, price } = forecasts.get(name) ?? {};
    return [name, level, school, price?.cost?.value, price?.sustain?.value, duration.text];
  });
  return aligned([["Spell", "Level", "School", "Cost", "Sustain", "Duration"], ...rows]);
}

export function statBlock(spell: Spell, { forecasts }: Prices): string {
  const { mindspace } = spell;
  const forecast = forecasts.get(spell.name);
  const lines = {
    Level: levelLine(spell.levels),
    Domains: levelLine(spell.domains),
    ...statLines(spell),
    Variants: variantsOf(spell).join(", "),
    Note: spell.impact?.note ?? spell.buff?.note,
    Mindspace: `level ${mindspace.level}, ${mindspace.discipline}${mindspace.excluded ? ", excluded" : ""}`,
    Cost: forecast?.price.cost?.text,
    Sustain: forecast?.price.sustain?.text,
    Unavailable: forecast?.code === "spell-unavailable" ? forecast.why : undefined,
  };
  return aligned([[spell.name, schoolLine(spell)], ...Object.entries(lines).filter(([, text]) => text)]);
}
