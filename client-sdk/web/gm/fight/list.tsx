import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Combatant } from "../../session/line-up.js";
import { view } from "../../session/session.js";
import { Button } from "../../ui/button.js";
import { lineUp, roomy, select } from "./attention.js";
import { Row } from "./row.js";
import "./fight.css";

function rows(combatants: readonly Combatant[]): VNode[] {
  return combatants.map((one) => <Row key={one.id} {...one} />);
}

function Folded({ title, combatants }: { title: string; combatants: readonly Combatant[] }): VNode | null {
  const [open, setOpen] = useState(false);
  if (combatants.length === 0) return null;
  return (
    <details class="fold fight-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} ({combatants.length}): <span>{combatants.map(({ label }) => label).join(", ")}</span>
      </summary>
      {open && (
        <>
          <ul aria-label={title}>{rows(combatants)}</ul>
          <Button
            small
            kind="quiet"
            label={`Select all: ${title}`}
            onClick={() => select(combatants.map(({ id }) => id))}
          >
            Select all
          </Button>
        </>
      )}
    </details>
  );
}

/** Everyone at the table, a line each. */
export function FightList(): VNode {
  const { encounter } = view.value;
  const { present, waiting, dead } = lineUp.value;
  useEffect(() => {
    // A narrow page has the acting creature at its top, and must stay there.
    if (roomy.value) document.querySelector(".fight-row[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [encounter?.acting]);
  return (
    <div class="fight-list">
      <ol class="fight-present" aria-label={encounter ? "Initiative order" : "At the table"}>
        {rows(present)}
      </ol>
      <Folded title={encounter ? "Not in this fight" : "Kept for a later fight"} combatants={waiting} />
      <Folded title="Dead" combatants={dead} />
    </div>
  );
}
