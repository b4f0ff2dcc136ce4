import type { VNode } from "preact";
import { rulesOf } from "../../../shared/catalogue/spell-rules.js";
import { summonable } from "../../../shared/catalogue/summonable.js";
import { bonusIn, notation } from "../../../shared/core/formula.js";
import { limits } from "../../../shared/core/limits.js";
import type { Summon } from "../../../shared/table/casting/commands.js";
import { Button } from "../ui/button.js";
import { NumberField, SelectField, TextField } from "../ui/fields.js";
import type { ChoiceProps } from "./choices.js";
import { Corpse, StatBlock } from "./from-bestiary.js";

/** A creature that the bestiary lacks. */
function Written({ value, onChange }: { value: Summon; onChange: (summon: Summon) => void }): VNode {
  const set = (change: Summon): void => onChange({ ...value, ...change });
  return (
    <div class="stack tight grow">
      <TextField
        label="Creature"
        required
        maxLength={limits.nameLength}
        value={value.name ?? ""}
        onChange={(name) => set({ name })}
      />
      <div class="summon-numbers">
        <NumberField label="Hit points" required min={1} value={value.hp} onChange={(hp) => set({ hp })} />
        <NumberField
          label="How many"
          placeholder="1"
          min={1}
          max={limits.summonsPerCast}
          value={value.count}
          onChange={(count) => set({ count })}
        />
        <NumberField
          label="Hit dice"
          placeholder="1"
          min={1}
          value={value.level ?? undefined}
          onChange={(level) => set({ level })}
        />
      </div>
    </div>
  );
}

function Listed({ cast, spell, set, casterLevel }: ChoiceProps & { readonly casterLevel: number }): VNode {
  const monster = cast.summons?.[0]?.monster;
  const options = summonable(spell, casterLevel).map(({ monster: value, count }) => ({
    value,
    label: count === 1 ? value : `${value} (${notation(count)} of them)`,
  }));
  return (
    <div>
      <SelectField
        label="Summon"
        options={[{ value: "", label: "Choose from its list" }, ...options]}
        value={monster ?? ""}
        onChange={(name) => set({ summons: name ? [{ monster: name }] : undefined })}
      />
      {monster && <StatBlock name={monster} />}
    </div>
  );
}

export function Summons({ casterLevel, ...choice }: ChoiceProps & { readonly casterLevel: number }): VNode {
  const { cast, spell, set } = choice;
  const { summons: all = [], variant } = cast;
  const { summons: list, raises } = rulesOf(spell);
  const doubled = variant !== undefined && variant === raises?.doubledBy;
  const hitDice = raises && bonusIn(raises.hitDice, casterLevel) * (doubled ? 2 : 1);
  const listed = list !== undefined && all.every(({ monster }) => monster !== undefined);
  return (
    <fieldset class="stack tight">
      <legend class="eyebrow">{hitDice === undefined ? "Creatures" : `Corpses, of ${hitDice} Hit Dice in all`}</legend>
      {listed && <Listed {...choice} casterLevel={casterLevel} />}
      {!listed &&
        all.map((summon, index) => {
          const props = { value: summon, onChange: (changed: Summon) => set({ summons: all.with(index, changed) }) };
          return (
            <div key={index} class="summon">
              {hitDice === undefined ? <Written {...props} /> : <Corpse hitDice={hitDice} {...props} />}
              <Button
                kind="quiet"
                icon="trash"
                label={`Remove ${summon.name || summon.monster || "this creature"}`}
                onClick={() => set({ summons: all.toSpliced(index, 1) })}
              />
            </div>
          );
        })}
      {!(listed && all.length > 0) && (
        <div class="row">
          <Button small icon="plus" onClick={() => set({ summons: [...all, raises ? { monster: "" } : { name: "" }] })}>
            {raises ? "Add a corpse" : "Add a creature"}
          </Button>
          {listed && <span class="field-hint">that is not on the list</span>}
        </div>
      )}
    </fieldset>
  );
}
