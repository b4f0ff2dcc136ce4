import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { own } from "../../../../shared/core/records.js";
import type { EncounterView } from "../../../../shared/view/sheet/view.js";
import type { Combatant } from "../../session/line-up.js";
import { send } from "../../session/session.js";
import { Icon } from "../../ui/icon.js";
import { lineUp } from "./attention.js";

/** Who is being dragged, and to which place in the order. */
export const drag = signal<{ readonly id: string; readonly to: number } | undefined>(undefined);

function placeAt({ clientY }: PointerEvent): number {
  const rows = [...document.querySelectorAll<HTMLElement>(".fight-present > [data-place]")];
  return Number((rows.find((row) => clientY < row.getBoundingClientRect().bottom) ?? rows.at(-1))?.dataset.place);
}

/** A combatant's initiative count, which moves it in the order by mouse, finger or arrow keys. */
export function Handle({ of: { id, label }, encounter }: { of: Combatant; encounter: EncounterView }): VNode {
  const { order, counts } = encounter;
  const place = order.indexOf(id);
  const count = own(counts, id);
  const stepped = useRef<HTMLElement | undefined>(undefined);
  // A row that changes place loses the focus.
  useLayoutEffect(() => {
    stepped.current?.focus();
    stepped.current = undefined;
  }, [place]);

  function move(to: number): void {
    if (order[to] !== undefined && to !== place)
      send({ type: "encounter.order", order: order.toSpliced(place, 1).toSpliced(to, 0, id) });
  }
  function step(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    stepped.current = event.currentTarget as HTMLElement;
    // The dead are folded away, so a step goes past them.
    const listed = lineUp.value.present.map((one) => one.id).filter((other) => order.includes(other));
    move(order.indexOf(listed[listed.indexOf(id) + by] ?? id));
  }
  return (
    <button
      type="button"
      class="button quiet small bare fight-handle"
      aria-label={`Move ${label}, place ${place + 1} of ${order.length}${count === undefined ? "" : `, initiative ${count}`}`}
      aria-keyshortcuts="ArrowUp ArrowDown"
      title="Initiative. Drag, or use the arrow keys"
      onKeyDown={step}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.value = { id, to: place };
      }}
      onPointerMove={(event) => {
        if (drag.value) drag.value = { id, to: placeAt(event) };
      }}
      onPointerUp={(event) => drag.value && move(placeAt(event))}
      onLostPointerCapture={() => {
        drag.value = undefined;
      }}
    >
      {count ?? <Icon name="grip" />}
    </button>
  );
}
