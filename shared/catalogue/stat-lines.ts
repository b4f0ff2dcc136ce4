import type { Spell } from "../core/spell.js";

export function schoolLine({ school, subschool, descriptors }: Spell): string {
  return school + (subschool ? ` (${subschool})` : "") + (descriptors.length > 0 ? ` [${descriptors.join(", ")}]` : "");
}

export function levelLine(levels: Spell["levels"]): string {
  return Object.entries(levels)
    .map(([list, level]) => `${list} ${level}`)
    .join(", ");
}

/** The lines under a spell's school and levels, by their labels and in the SRD's order. */
export function statLines(spell: Spell): Readonly<Record<string, string | undefined>> {
  return {
    Components: spell.components,
    "Casting time": spell.castingTime.text,
    Range: spell.range,
    Target: spell.target,
    Area: spell.area,
    Effect: spell.effect,
    Duration: spell.duration.text,
    "Saving throw": spell.defence.text,
    "Spell resistance": spell.spellResistance,
  };
}
