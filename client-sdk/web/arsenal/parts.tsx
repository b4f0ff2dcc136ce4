import type { ComponentChildren, VNode } from "preact";
import "./arsenal.css";

/** Nothing, while it has no rows. */
export function Part({
  title,
  rows,
}: {
  readonly title: string;
  readonly rows: readonly ComponentChildren[];
}): VNode | null {
  if (!rows.some(Boolean)) return null;
  return (
    <div class="creature-part">
      <h3 class="eyebrow">{title}</h3>
      <div class="creature-deeds">{rows}</div>
    </div>
  );
}

interface DeedProps {
  readonly name: string;
  readonly facts: readonly (string | false | undefined)[];
  /** It cannot be used now, and `facts` say why. */
  readonly spent?: boolean;
  readonly onClick: () => unknown;
}

/** Something on a sheet that one click sets about. */
export function Deed({ name, facts, spent, onClick }: DeedProps): VNode {
  return (
    <button type="button" class="creature-deed" disabled={spent} onClick={onClick}>
      <b>{name}</b> <span>{facts.filter(Boolean).join(" · ")}</span>
    </button>
  );
}
