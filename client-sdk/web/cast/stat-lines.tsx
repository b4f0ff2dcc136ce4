import type { VNode } from "preact";
import { statLines } from "../../../shared/catalogue/stat-lines.js";
import type { FullSpell as Spell } from "../../../shared/systems/spells.js";

export function StatLines({ spell }: { readonly spell: Spell }): VNode {
  // The short label keeps the column narrow on a phone.
  const { "Spell resistance": resistance, ...rest } = statLines(spell);
  const lines = { ...rest, Resistance: resistance };
  return (
    <dl class="stat-lines">
      {Object.entries(lines)
        .filter(([, text]) => text)
        .map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
    </dl>
  );
}
