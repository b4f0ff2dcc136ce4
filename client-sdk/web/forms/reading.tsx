import type { VNode } from "preact";
import type { Spell } from "../../../shared/core/spell.js";
import { capitalised } from "../../../shared/core/words.js";
import { labelled, type Mechanics } from "../../../shared/view/mechanics/mechanics.js";
import { spellMechanics } from "../../../shared/view/mechanics/spells.js";
import { MechanicsLines } from "../ui/mechanics-lines.js";

/** What a spell does in anyone's hands, and then its stat lines. */
export function wholeSpell(spell: Spell): Mechanics {
  const mechanics = spellMechanics(spell);
  const levels = Object.entries({ ...spell.levels, ...spell.domains });
  const stats = labelled({
    School: [spell.school, spell.subschool, ...spell.descriptors].filter(Boolean).join(", "),
    Level: levels.map(([list, level]) => `${capitalised(list)} ${level}`).join(", "),
    "Casting time": spell.castingTime.text,
    Components: spell.components,
    Range: spell.range,
    Target: spell.target,
    Area: spell.area,
    Effect: spell.effect,
    Duration: spell.duration.text,
    "Saving throw": spell.defence.text,
    Resistance: spell.spellResistance,
  });
  return { ...mechanics, lines: [...mechanics.lines, ...stats] };
}

/** Mechanics, with what the table must do by itself. */
export function Reading({ mechanics }: { readonly mechanics: Mechanics }): VNode {
  const { automation, leftToTable, lines } = mechanics;
  const left = automation === "narrative" ? "all of it: it changes no sheet" : leftToTable;
  return <MechanicsLines mechanics={{ ...mechanics, lines: [...lines, ...labelled({ "For the table": left })] }} />;
}
