import type { VNode } from "preact";
import { useScene } from "../session/scene.js";
import { sideNames, sidesFor, type Target } from "../session/sides.js";
import { Button } from "../ui/button.js";
import { classes } from "../ui/classes.js";
import { Chips } from "../ui/fields.js";

interface TargetsProps {
  readonly by: string;
  readonly value: readonly string[];
  readonly onChange: (targets: string[]) => void;
  /** Absent for any number. */
  readonly most?: number;
  /** They are missiles or rays, several of which may go to one target. */
  readonly shots?: boolean;
  /** The caster's own side comes first. */
  readonly friendly?: boolean;
}

function labelOf({ label, character: { status } }: Target): string {
  return status === "up" ? label : `${label} (${status})`;
}

function Shots({
  title,
  among,
  value,
  onChange,
  most = 1,
}: TargetsProps & { title: string; among: readonly Target[] }): VNode {
  const aim = (id: string): void => onChange(value.length === 0 ? Array(most).fill(id) : [...value, id].slice(-most));
  return (
    <fieldset class="field">
      <legend class="field-label">{title}</legend>
      <div class="row">
        {among.map((target) => {
          const aimed = value.filter((id) => id === target.id).length;
          return (
            <button
              key={target.id}
              type="button"
              data-repeats
              class={classes("chip shot", aimed > 0 && "chosen")}
              onClick={() => aim(target.id)}
            >
              {labelOf(target)}
              {aimed > 0 && <b> ×{aimed}</b>}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

function headingOf({ value: { length }, most, shots }: TargetsProps): string {
  if (most === undefined) return length === 0 ? "Targets: any number" : `Targets: ${length}`;
  return `Targets: ${length} of ${most}${shots ? " aimed" : ""}`;
}

export function Targets(props: TargetsProps): VNode {
  const { by, value, onChange, most, shots, friendly } = props;
  const sides = sidesFor(by, useScene());
  const order = [
    ...(friendly ? (["allies", "foes"] as const) : (["foes", "allies"] as const)),
    "waiting",
    "dead",
  ] as const;
  const volley = shots && most !== undefined && most > 1;
  return (
    <fieldset class="targets">
      <legend class="eyebrow" aria-live="polite">
        {headingOf(props)}
      </legend>
      {order
        .filter((side) => sides[side].length > 0)
        .map((side) =>
          volley ? (
            <Shots key={side} {...props} title={sideNames[side]} among={sides[side]} />
          ) : (
            <Chips
              key={side}
              label={sideNames[side]}
              options={sides[side].map((target) => ({ value: target.id, label: labelOf(target) }))}
              value={value}
              onChange={(picked) => onChange(most === 1 ? picked.slice(-1) : picked)}
            />
          ),
        )}
      {volley && (
        <div class="row">
          <p class="field-hint grow">The first tap aims them all. Each further tap moves one.</p>
          <Button kind="quiet" small disabled={value.length === 0} onClick={() => onChange([])}>
            Clear
          </Button>
        </div>
      )}
    </fieldset>
  );
}
