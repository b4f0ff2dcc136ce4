import type { VNode } from "preact";
import { lineUp } from "../session/moment.js";
import { nameIn, useScene } from "../session/scene.js";
import { Button } from "../ui/button.js";
import { classes } from "../ui/classes.js";
import { Chips } from "../ui/fields.js";

interface TargetsProps {
  readonly value: readonly string[];
  readonly onChange: (targets: string[]) => void;
  /** Missiles or rays, each of which takes a target of its own. */
  readonly shots?: number;
}

export function Targets({ value, onChange, shots }: TargetsProps): VNode {
  const { view } = useScene();
  const options = lineUp(view).map((id) => ({ value: id, label: nameIn(view, id) }));
  if (shots === undefined) return <Chips label="Targets" options={options} value={value} onChange={onChange} />;
  return (
    <fieldset class="field">
      <legend class="field-label" aria-live="polite">
        Targets: {value.length} of {shots} aimed
      </legend>
      <div class="row">
        {options.map(({ value: id, label }) => {
          const aimed = value.filter((target) => target === id).length;
          return (
            <button
              key={id}
              type="button"
              data-repeats
              class={classes("chip", aimed > 0 && "chosen")}
              onClick={() => onChange([...value, id].slice(-shots))}
            >
              {label}
              {aimed > 0 && <b> ×{aimed}</b>}
            </button>
          );
        })}
        <Button kind="quiet" small disabled={value.length === 0} onClick={() => onChange([])}>
          Clear
        </Button>
      </div>
      {shots > 1 && <p class="field-hint">Tap a name once for each missile or ray.</p>}
    </fieldset>
  );
}
