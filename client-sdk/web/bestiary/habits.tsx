import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { CheckField } from "../ui/fields.js";
import { remembered } from "../ui/remembered.js";

// Habits of a GM, rather than choices about one monster.

export const rollsHitPoints = remembered("monsters.rolled", false);
export const sharesInitiative = remembered("monsters.together", true);

export function Habit({ label, kept }: { readonly label: string; readonly kept: Signal<boolean> }): VNode {
  const set = (on: boolean): void => {
    kept.value = on;
  };
  return <CheckField label={label} value={kept.value} onChange={set} />;
}
