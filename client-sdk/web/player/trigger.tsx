import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rulesOf } from "../../../shared/catalogue/spell-rules.js";
import { findFullSpell as findSpell, type FullSpell as Spell } from "../../../shared/systems/spells.js";
import { targetsMax } from "../../../shared/table/casting/amounts.js";
import type { Given } from "../../../shared/table/commands.js";
import type { EffectView } from "../../../shared/view/sheet/character-view.js";
import { Variant } from "../cast/choices.js";
import { stageRolls, TypedRolls } from "../cast/rolls.js";
import { Targets } from "../cast/targets.js";
import { useScene } from "../session/scene.js";
import { SendDialog } from "../session/send-dialog.js";
import { send } from "../session/session.js";
import { Button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";

interface EffectProps {
  readonly by: string;
  readonly effect: EffectView;
}

function Trigger({ by, effect, spell, close }: EffectProps & { spell: Spell; close: () => void }): VNode {
  const [command, setCommand] = useState<Given<"trigger">>({
    type: "trigger",
    by,
    effect: effect.id,
    variant: rulesOf(spell).trigger?.offeredAs ?? effect.variant,
  });
  const set = (change: Partial<Given<"trigger">>): void => setCommand({ ...command, ...change });
  const { trigger } = rulesOf(spell);
  const level = effect.power ?? effect.casterLevel ?? 1;
  return (
    <SendDialog title={`Trigger ${spell.name}`} command={command} close={close}>
      <Targets
        value={command.targets ?? []}
        shots={trigger?.targets?.shots ? targetsMax(trigger.targets, level) : undefined}
        onChange={(targets) => set({ targets })}
      />
      <Variant spell={spell} value={command.variant} onChange={(variant) => set({ variant })} />
      <TypedRolls
        names={stageRolls(trigger?.stages ?? [], command.variant, level)}
        value={command.rolls}
        onChange={(rolls) => set({ rolls })}
      />
    </SendDialog>
  );
}

export function TriggerButton({ by, effect }: EffectProps): VNode | null {
  const { sight, live } = useScene();
  const spell = findSpell(sight.book.spells, effect.spell);
  if (!spell) return null;
  return (
    <>
      {spell.duration.afterConcentration && effect.endsAt !== undefined && (
        <Button
          small
          disabled={!live}
          label={`Keep concentrating on ${spell.name}`}
          onClick={() => send({ type: "prolong", by, effect: effect.id })}
        >
          Concentrate
        </Button>
      )}
      {rulesOf(spell).trigger && (
        <Button
          small
          disabled={!live}
          label={`Trigger ${spell.name}`}
          onClick={() => openDialog((close) => <Trigger {...{ by, effect, spell, close }} />)}
        >
          Trigger
        </Button>
      )}
    </>
  );
}
