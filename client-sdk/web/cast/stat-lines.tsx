import type { VNode } from "preact";
import type { Spell } from "../../../shared/engine.js";

export function schoolLine({ school, subschool, descriptors }: Spell): string {
  return school + (subschool ? ` (${subschool})` : "") + (descriptors.length > 0 ? ` [${descriptors.join(", ")}]` : "");
}

export function StatLines({ spell }: { readonly spell: Spell }): VNode {
  const lines = {
    Components: spell.components,
    "Casting time": spell.castingTime.text,
    Range: spell.range,
    Target: spell.target,
    Area: spell.area,
    Effect: spell.effect,
    Duration: spell.duration.text,
    "Saving throw": spell.defence.text,
    Resistance: spell.spellResistance,
  };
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
