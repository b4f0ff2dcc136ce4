import type { VNode } from "preact";
import type { Mechanics } from "../../../shared/view/mechanics/mechanics.js";

/** A spell at a glance. The rest of its mechanics are folded away below. */
export function About({ mechanics: { summary, brief, leftToTable } }: { readonly mechanics: Mechanics }): VNode {
  return (
    <div class="spell-about">
      {brief && <p class="spell-brief">{brief}</p>}
      {summary && <p class="muted">{summary}</p>}
      {leftToTable && (
        <p class="muted">
          <b>Left to the table:</b> {leftToTable}
        </p>
      )}
    </div>
  );
}
