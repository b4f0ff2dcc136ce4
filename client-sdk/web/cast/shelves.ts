import { findSpell } from "../../../shared/catalogue/catalogue.js";
import type { Forecast } from "../../../shared/view/sheet/forecast.js";
import type { Sight } from "../../../shared/view/visibility/sight.js";
import type { SystemPage } from "../systems/system-page.js";

export type Shelf = readonly [title: string, forecasts: readonly Forecast[]];

/** Abilities and items, and then the spells: as their system groups them, or else by level from the highest down. */
export function shelve(book: readonly Forecast[], { shelfOf }: SystemPage, sight: Sight): Shelf[] {
  const shelves = new Map<string, Forecast[]>();
  for (const one of book.filter(({ from }) => from === undefined).sort((a, b) => b.level - a.level)) {
    const spell = findSpell(sight.book.spells, one.spell);
    const title = (spell && shelfOf?.(spell)) ?? `Level ${one.level}`;
    shelves.set(title, [...(shelves.get(title) ?? []), one]);
  }
  return [
    ["Abilities and items", book.filter(({ from }) => from !== undefined)] as const,
    ...(shelfOf ? [...shelves].sort(([a], [b]) => a.localeCompare(b)) : shelves),
  ].filter(([, forecasts]) => forecasts.length > 0);
}
