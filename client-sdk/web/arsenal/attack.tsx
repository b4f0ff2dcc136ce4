import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Attack } from "../../../shared/core/arsenal.js";
import { sized } from "../../../shared/core/formula.js";
import { defined, own } from "../../../shared/core/records.js";
import { signed } from "../../../shared/core/words.js";
import { actionForBlow } from "../../../shared/table/attacks/blows.js";
import type { Given } from "../../../shared/table/commands.js";
import type { Mechanics } from "../../../shared/view/mechanics/mechanics.js";
import { type Thrown, TypedRolls, toHitRoll } from "../cast/rolls.js";
import { combatant } from "../gm/fight/attention.js";
import { mayTypeRolls, useScene } from "../session/scene.js";
import { sight } from "../session/session.js";
import { openDialog } from "../ui/dialog.js";
import { CheckField, NumberField, SelectField } from "../ui/fields.js";
import { Aim } from "./aim.js";

type Choices = Pick<Given<"attack">, "blow" | "cover" | "modifier" | "damage" | "opportunity">;

interface AttackProps {
  readonly by: string;
  readonly attack: Attack;
  /** Each blow's, as they stand. */
  readonly bonuses: readonly number[];
  readonly about?: Mechanics;
  readonly full?: boolean;
}

function AttackDialog({ by, attack, bonuses, about, full, close }: AttackProps & { close: () => void }): VNode {
  const { encounter } = sight.value;
  const actor = combatant(by);
  const outOfTurn =
    encounter !== null &&
    ![by, actor?.character.summoner].includes(encounter.interrupts.at(-1) ?? encounter.turn ?? "");
  const [choices, setChoices] = useState<Choices>({ opportunity: (outOfTurn && !full) || undefined });
  const [rolls, setRolls] = useState<Thrown>();
  const set = (change: Choices): void => setChoices({ ...choices, ...change });
  const [dice] = sized(attack.damage ?? 0).dice;
  const names = { ...toHitRoll, ...(dice && { damage: `Damage, ${dice.count}d${dice.sides}` }) };
  const mayRoll = mayTypeRolls(useScene());
  const rolled = !full && choices.damage === undefined;
  return (
    <Aim
      title={`${actor?.label}: ${full ? "full attack" : attack.name}`}
      takes="one"
      spends={choices.opportunity ? undefined : full ? "full" : actionForBlow(own(encounter?.spent, by))}
      commandFor={([target = ""]) =>
        defined({
          type: "attack",
          by,
          attack: attack.name,
          target,
          full,
          ...choices,
          rolls: rolled ? rolls : undefined,
        })
      }
      {...{ by, about, close }}
    >
      <div class="creature-choices">
        {!full && bonuses.length > 1 && (
          <SelectField
            label="Blow"
            options={bonuses.map((bonus, index) => ({
              value: String(index + 1),
              label: `${index + 1}: ${signed(bonus)}`,
            }))}
            value={String(choices.blow ?? 1)}
            onChange={(blow) => set({ blow: Number(blow) })}
          />
        )}
        <NumberField
          label="Other bonus"
          placeholder="Flanking 2"
          value={choices.modifier}
          onChange={(modifier) => set({ modifier })}
        />
        <NumberField label="Cover" placeholder="Usually 4" value={choices.cover} onChange={(cover) => set({ cover })} />
        {!full && mayRoll && (
          <NumberField
            label="It hit, for"
            placeholder="Roll it"
            min={0}
            value={choices.damage}
            onChange={(damage) => set({ damage })}
          />
        )}
        {rolled && <TypedRolls names={names} value={rolls} onChange={setRolls} />}
      </div>
      {!full && encounter && (
        <CheckField
          label="An attack of opportunity"
          value={choices.opportunity ?? false}
          onChange={(on) => set({ opportunity: on || undefined })}
        />
      )}
    </Aim>
  );
}

export function aimAttack(props: AttackProps): void {
  openDialog((close) => <AttackDialog {...props} close={close} />);
}
