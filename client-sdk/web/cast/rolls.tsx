import type { VNode } from "preact";
import { scale } from "../../../shared/core/spell.js";
import { type Given, playersMayRoll, type Spell } from "../../../shared/engine.js";
import { buffOf, impactOf } from "../../../shared/table/casting/amounts.js";
import { nameIn, type Seen, useScene } from "../session/scene.js";
import { pageOf } from "../systems/pages.js";
import { NumberField } from "../ui/fields.js";

/** Totals by the purpose of each roll. */
export type Thrown = Record<string, number>;

/** Labels by the purpose of each roll. */
export type RollNames = Readonly<Record<string, string>>;

export function impactRolls(spell: Spell, variant: string | undefined, casterLevel: number): RollNames {
  const { kind, amount, shots } = impactOf(spell, variant) ?? {};
  if (!kind || !amount?.dice) return {};
  const dice = `${scale(amount.dice.count, casterLevel)}d${amount.dice.sides}`;
  return { [kind]: `${kind === "heal" ? "Healing" : "Damage"}, ${dice}${shots ? " each" : ""}` };
}

/** The dice that this cast may call for and this seat may throw. */
export function castRolls(cast: Given<"cast">, spell: Spell, casterLevel: number, { view, seat }: Seen): RollNames {
  const { by, variant, effect, targets = [] } = cast;
  const buff = buffOf(spell, variant);
  const impact = impactOf(spell, variant);
  const resisted = impact?.save !== undefined || (spell.defence.save !== undefined && !spell.defence.harmless);
  const saves = seat.role === "gm" && resisted ? targets : [];
  return {
    ...(impact?.when !== "trigger" && impactRolls(spell, variant, casterLevel)),
    ...((buff?.tempHp?.dice || buff?.modifiers?.some(({ amount }) => amount.dice)) && { buff: "The spell's dice" }),
    ...(resisted && pageOf(view.characters[by]).contestRolls),
    ...((cast.defensively || cast.distraction) && { [`concentration:${by}`]: "Concentration, d20" }),
    ...(spell.dispels && effect && { [`dispel:${effect}`]: "Dispel check, d20" }),
    ...Object.fromEntries(saves.map((id) => [`save:${id}`, `${nameIn(view, id)}'s save, d20`])),
  };
}

interface TypedRollsProps {
  readonly names: RollNames;
  readonly value: Thrown | undefined;
  readonly onChange: (rolls: Thrown | undefined) => void;
}

/** Nothing, unless this seat may type in real dice. */
export function TypedRolls({ names, value = {}, onChange }: TypedRollsProps): VNode | null {
  const { sight, seat } = useScene();
  const purposes = Object.keys({ ...names, ...value });
  if (purposes.length === 0 || (seat.role !== "gm" && !playersMayRoll(sight.book))) return null;
  function set(purpose: string, total: number | undefined): void {
    const { [purpose]: _old, ...others } = value;
    const rolls = total === undefined ? others : { ...others, [purpose]: total };
    onChange(Object.keys(rolls).length > 0 ? rolls : undefined);
  }
  return (
    <fieldset class="field">
      <legend class="field-label">Real dice, without bonuses</legend>
      <div class="columns">
        {purposes.map((purpose) => (
          <NumberField
            key={purpose}
            label={names[purpose] ?? purpose}
            min={0}
            placeholder="Roll for me"
            value={value[purpose]}
            onChange={(total) => set(purpose, total)}
          />
        ))}
      </div>
    </fieldset>
  );
}
