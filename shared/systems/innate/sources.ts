import { pooledLevel } from "../../catalogue/levels.js";
import { type Character, useKey } from "../../core/character.js";
import { own } from "../../core/records.js";
import type { Spell } from "../../core/spell.js";

export const innateSource = "innate";
/** A cast's `as`, to keep the quickened uses of an ability that also has plain ones. */
export const unquickened = "unquickened";

/** A spell-like ability or an item: a way to cast one spell that belongs to no magic system (E9). */
export interface Source {
  /** What a cast's `from` says. */
  readonly from: string;
  readonly spell: string;
  readonly casterLevel: number;
  readonly key: string;
  /** Both are absent for what comes at will. */
  readonly most?: number;
  readonly left?: number;
  readonly dc?: number;
  readonly level?: number;
  readonly recharge?: number;
  readonly quickened?: boolean;
  readonly note?: string;
}

export function sourcesOf({ sheet: { innate = [], items = [] }, used }: Character): Source[] {
  const counted = (key: string, most: number | undefined): Pick<Source, "key" | "most" | "left"> =>
    most === undefined ? { key } : { key, most, left: Math.max(0, most - (own(used, key) ?? 0)) };
  return [
    ...innate.map(({ perDay, ...ability }, at) => {
      const earlier = innate.slice(0, at).filter(({ spell }) => spell === ability.spell).length;
      return {
        from: innateSource,
        ...ability,
        ...counted(useKey("innate", earlier ? `${ability.spell} ${earlier}` : ability.spell), perDay),
      };
    }),
    ...items.map(({ name, charges, ...item }) => ({ from: name, ...item, ...counted(useKey("item", name), charges) })),
  ];
}

export function levelFrom(source: Source, spell: Spell): number {
  return source.level ?? Math.min(9, pooledLevel(spell));
}
