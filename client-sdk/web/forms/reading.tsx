import type { VNode } from "preact";
import { levelLine, schoolLine, statLines } from "../../../shared/catalogue/stat-lines.js";
import type { Spell } from "../../../shared/core/spell.js";
import { labelled, type Mechanics } from "../../../shared/view/mechanics/mechanics.js";
import { spellMechanics } from "../../../shared/view/mechanics/spells.js";
import { MechanicsLines } from "../ui/mechanics-lines.js";

/** What a spell does in anyone's hands, and then its stat lines. */
export function wholeSpell(spell: Spell): Mechanics {
  const mechanics = spellMechanics(spell);
  const stats = labelled({
    School: schoolLine(spell),
    Level: levelLine(spell.levels),
    Domains: levelLine(spell.domains),
    ...statLines(spell),
  });
  return { ...mechanics, lines: [...mechanics.lines, ...stats] };
}

/** Mechanics, with what the table must do by itself. */
export function Reading({ mechanics }: { readonly mechanics: Mechanics }): VNode {
  const { automation, leftToTable, lines } = mechanics;
  const left = automation === "narrative" ? "all of it: it changes no sheet" : leftToTable;
  return <MechanicsLines mechanics={{ ...mechanics, lines: [...lines, ...labelled({ "For the table": left })] }} />;
}
