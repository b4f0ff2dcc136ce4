import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Given } from "../../../shared/table/commands.js";
import { CastForm } from "../cast/cast-form.js";
import { useScene } from "../session/scene.js";
import { Choice } from "../ui/fields.js";
import { toast } from "../ui/notices.js";
import { Empty } from "../ui/states.js";

type Cast = Given<"cast">;

interface AnyCastProps {
  readonly initial: Partial<Cast>;
  readonly submitLabel?: string;
  readonly onSubmit: (command: Cast) => Promise<{ readonly ok: boolean; readonly message?: string } | undefined>;
}

/** The players' cast form, for any caster in the scene. */
export function AnyCastForm({ initial, submitLabel, onSubmit }: AnyCastProps): VNode {
  const casters = Object.entries(useScene().view.characters).filter(
    ([, { system, sources }]) => system !== "none" || sources,
  );
  const [by, setBy] = useState(initial.by ?? casters[0]?.[0]);
  const element = useRef<HTMLDivElement>(null);
  // The shortcut leads straight to typing the spell.
  useEffect(() => element.current?.querySelector<HTMLElement>("[type=search]")?.focus(), []);
  if (by === undefined) return <Empty icon="book" title="Nobody at the table casts" />;
  async function submit(command: Cast): Promise<void> {
    const outcome = await onSubmit(command);
    if (outcome?.message) toast(outcome.message, "bad");
  }
  return (
    <div ref={element} class="stack">
      <Choice
        label="Caster"
        options={casters.map(([value, { name }]) => ({ value, label: name }))}
        value={by}
        onChange={setBy}
      />
      <CastForm initial={{ type: "cast", spell: "", ...initial, by }} submitLabel={submitLabel} onSubmit={submit} />
    </div>
  );
}
