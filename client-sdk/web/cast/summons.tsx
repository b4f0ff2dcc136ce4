import type { VNode } from "preact";
import { limits } from "../../../shared/core/limits.js";
import type { Given } from "../../../shared/table/commands.js";
import { Button } from "../ui/button.js";
import { NumberField, TextField } from "../ui/fields.js";

type Summon = NonNullable<Given<"cast">["summons"]>[number];

interface SummonsProps {
  readonly value: readonly Summon[];
  readonly onChange: (summons: Summon[]) => void;
}

export function Summons({ value, onChange }: SummonsProps): VNode {
  return (
    <fieldset class="stack">
      <legend class="field-label">Creatures, which act on the caster's turn and vanish with the spell</legend>
      {value.map((summon, index) => {
        const set = (change: Partial<Summon>): void => onChange(value.with(index, { ...summon, ...change }));
        return (
          <div key={index} class="summon">
            <TextField
              label="Creature"
              required
              maxLength={limits.nameLength}
              value={summon.name ?? ""}
              onChange={(name) => set({ name })}
            />
            <Button
              kind="quiet"
              icon="trash"
              label={`Remove ${summon.name || "this creature"}`}
              onClick={() => onChange(value.toSpliced(index, 1))}
            />
            <div class="summon-numbers">
              <NumberField label="Hit points" required min={1} value={summon.hp} onChange={(hp) => set({ hp })} />
              <NumberField
                label="How many"
                placeholder="1"
                min={1}
                max={limits.summonsPerCast}
                value={summon.count}
                onChange={(count) => set({ count })}
              />
              <NumberField
                label="Hit dice"
                placeholder="1"
                min={1}
                value={summon.level ?? undefined}
                onChange={(level) => set({ level })}
              />
            </div>
          </div>
        );
      })}
      <div class="row">
        <Button small icon="plus" onClick={() => onChange([...value, { name: "" } as Summon])}>
          Add a creature
        </Button>
      </div>
    </fieldset>
  );
}
