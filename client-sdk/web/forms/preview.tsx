import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isRefusal } from "../../../shared/core/refusal.js";
import type { Mechanics } from "../../../shared/view/mechanics/mechanics.js";
import type { Sight } from "../../index.js";
import type { FormSpec, Values } from "./field.js";
import { Reading } from "./reading.js";
import { commandFrom } from "./values.js";

interface PreviewProps {
  readonly spec: FormSpec;
  readonly values: Values;
  readonly sight: Sight;
}

/** What the form would make. While a part is half written, the last whole reading stays. */
export function Preview({ spec, values, sight }: PreviewProps): VNode {
  const last = useRef<Mechanics | undefined>(undefined);
  const command = commandFrom(spec, values, sight, true);
  const made = isRefusal(command) ? command : spec.preview?.(command as never, sight);
  if (!isRefusal(made)) last.current = made;
  return (
    <section class="form-preview stack tight" aria-label="As it will read">
      <p class="eyebrow">As it will read</p>
      {last.current && (
        <>
          <h3>{last.current.name}</h3>
          <Reading mechanics={last.current} />
        </>
      )}
      {isRefusal(made) && (
        <p class="small muted">
          {last.current ? `Not whole yet: ${made.message}` : "Fill in the form, and what it does is worked out here."}
        </p>
      )}
    </section>
  );
}
