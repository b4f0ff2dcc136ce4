import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { own } from "../../../shared/core/records.js";
import { capitalised } from "../../../shared/core/words.js";
import type { EncounterView } from "../../../shared/view/sheet/view.js";
import { nameIn } from "../session/scene.js";
import { send, view } from "../session/session.js";
import { Button } from "../ui/button.js";
import { classes } from "../ui/classes.js";
import { Icon } from "../ui/icon.js";
import { Badge } from "../ui/states.js";

function moved(order: readonly string[], id: string, to: number): string[] {
  return order.filter((other) => other !== id).toSpliced(to, 0, id);
}

function Standing({ id, encounter }: { readonly id: string; readonly encounter: EncounterView }): VNode | null {
  const name = nameIn(view.value, id);
  const readied = own(encounter.readied, id);
  if (encounter.delaying.includes(id))
    return (
      <div class="row desk-standing">
        <span class="grow">Delaying</span>
        <Button small label={`Step in: ${name}`} onClick={() => send({ type: "resume", by: id })}>
          Step in
        </Button>
      </div>
    );
  if (!readied) return null;
  return (
    <div class="row desk-standing">
      <span class="grow">Ready: {readied.trigger}</span>
      {encounter.acting !== id && (
        <Button small label={`Act now: ${name}`} onClick={() => send({ type: "ready.act", by: id })}>
          Act now
        </Button>
      )}
    </div>
  );
}

/** The initiative order, which a handle moves by mouse, finger or arrow keys. */
export function Order({ encounter }: { readonly encounter: EncounterView }): VNode {
  const { order, acting, counts } = encounter;
  const list = useRef<HTMLOListElement>(null);
  const [drag, setDrag] = useState<{ id: string; to: number }>();
  const stepped = useRef<HTMLElement | undefined>(undefined);

  // A row that changes place loses the focus.
  useLayoutEffect(() => {
    stepped.current?.focus();
    stepped.current = undefined;
  }, [order.join()]);

  function move(id: string, to: number): void {
    if (order[to] !== undefined && order[to] !== id) send({ type: "encounter.order", order: moved(order, id, to) });
  }
  function step(event: KeyboardEvent, id: string): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    stepped.current = event.currentTarget as HTMLElement;
    move(id, order.indexOf(id) + by);
  }
  function placeAt({ clientY }: PointerEvent): number {
    const row = [...(list.current?.children ?? [])].findIndex((item) => clientY < item.getBoundingClientRect().bottom);
    return row < 0 ? order.length - 1 : row;
  }

  return (
    <ol ref={list} class="desk-order" aria-label="Initiative order">
      {order.map((id, index) => {
        const name = nameIn(view.value, id);
        const status = own(view.value.characters, id)?.status ?? "up";
        const landing = drag?.to === index && drag.id !== id && (index < order.indexOf(drag.id) ? "above" : "below");
        return (
          <li key={id} class={classes(drag?.id === id && "dragged", landing)} aria-current={id === acting || undefined}>
            <div class="desk-combatant">
              <button
                type="button"
                class="button quiet small bare desk-handle"
                aria-label={`Move ${name}, place ${index + 1} of ${order.length}`}
                aria-keyshortcuts="ArrowUp ArrowDown"
                title="Drag, or use the arrow keys"
                onKeyDown={(event) => step(event, id)}
                onPointerDown={(event) => {
                  event.currentTarget.setPointerCapture(event.pointerId);
                  setDrag({ id, to: index });
                }}
                onPointerMove={(event) => drag && setDrag({ id, to: placeAt(event) })}
                onPointerUp={(event) => drag && move(id, placeAt(event))}
                onLostPointerCapture={() => setDrag(undefined)}
              >
                <Icon name={id === acting ? "play" : "grip"} />
              </button>
              <span class="grow">{name}</span>
              {status !== "up" && <Badge tone="bad">{capitalised(status)}</Badge>}
              <span class="muted small">{own(counts, id)}</span>
            </div>
            <Standing {...{ id, encounter }} />
          </li>
        );
      })}
    </ol>
  );
}
