import type { VNode } from "preact";
import "../../arsenal/arsenal.css";
import { useState } from "preact/hooks";
import { capitalised, list } from "../../../../shared/core/words.js";
import { allConditions } from "../../../../shared/view/mechanics/conditions.js";
import { ask } from "../../forms/ask.js";
import { send, sight } from "../../session/session.js";
import { Button } from "../../ui/button.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { NumberField, SelectField } from "../../ui/fields.js";
import { combatant } from "./attention.js";
import { ConditionRules } from "./burden-chips.js";

const units = ["rounds", "minutes", "hours", "days"] as const;

function ConditionDialog({ targets, close }: { targets: string[]; close: () => void }): VNode {
  const [length, setLength] = useState<number>();
  const [unit, setUnit] = useState<(typeof units)[number]>("rounds");
  const [read, setRead] = useState<string>();
  const command = { type: "condition.add", targets, ...(length !== undefined && { [unit]: length }) } as const;
  function another(): void {
    close();
    ask(command);
  }
  return (
    <Dialog wide title={`A condition on ${list(targets.map((id) => combatant(id)?.label ?? id))}`} onClose={close}>
      <div class="columns">
        <NumberField
          autofocus
          label="Lasts"
          placeholder="Until it is ended"
          min={1}
          value={length}
          onChange={setLength}
        />
        <SelectField label="Counted in" options={units} value={unit} onChange={setUnit} />
      </div>
      <div class="fight-choices">
        {allConditions(sight.value.book).map(({ name }) => (
          <Button
            key={name}
            small
            onPointerEnter={() => setRead(name)}
            onFocus={() => setRead(name)}
            onClick={async () => (await send({ ...command, name: capitalised(name) })) && close()}
          >
            {capitalised(name)}
          </Button>
        ))}
        <Button small icon="edit" onClick={another}>
          Your own
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long rules must scroll by keyboard */}
      <div class="fight-reading" tabIndex={0}>
        {read ? (
          <ConditionRules name={read} />
        ) : (
          <p class="muted">Give a length if it has one, then pick the condition.</p>
        )}
      </div>
    </Dialog>
  );
}

export function addCondition(targets: string[]): void {
  if (targets.length === 0) ask({ type: "condition.add" });
  else openDialog((close) => <ConditionDialog {...{ targets, close }} />);
}
