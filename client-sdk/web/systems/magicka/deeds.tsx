import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { className } from "../../session/class-name.js";
import { mayTypeRolls, useScene } from "../../session/scene.js";
import { SendDialog } from "../../session/send-dialog.js";
import { openDialog } from "../../ui/dialog.js";
import { Choice, NumberField } from "../../ui/fields.js";
import { SpendingButton, Spends } from "../../ui/spends.js";
import { Note } from "../../ui/states.js";
import type { DeedsProps } from "../system-page.js";

function Overtap({ by, close }: { readonly by: string; readonly close: () => void }): VNode {
  const seen = useScene();
  const { classes = [], magicka = {} } = seen.view.characters[by] ?? {};
  const [as, setAs] = useState(classes[0]?.class ?? "");
  const [amount, setAmount] = useState<number>();
  const [backlash, setBacklash] = useState<number>();
  const most = classes.find((levels) => levels.class === as)?.level;
  const heavy = magicka[as]?.condition === "heavily-strained";
  const dice = heavy ? Math.floor((amount ?? most ?? 0) / 2) : 0;
  const rolls = dice > 0 && backlash !== undefined ? { backlash } : undefined;
  return (
    <SendDialog title="Overtap" command={{ type: "overtap", by, as, amount, rolls }} close={close}>
      <p class="muted">Draw extra points for this turn, whatever your sustain and strain.</p>
      <Spends action="full" />
      {classes.length > 1 && (
        <Choice
          label="As"
          options={classes.map((levels) => ({ value: levels.class, label: className(levels.class, seen.sight.book) }))}
          value={as}
          onChange={setAs}
        />
      )}
      <NumberField
        label={`Points, 1 to ${most}`}
        placeholder={String(most)}
        min={1}
        max={most}
        value={amount}
        onChange={setAmount}
      />
      {heavy && <Note tone="bad">While heavily strained, every 2 points deal 1d6 backlash damage.</Note>}
      {dice > 0 && mayTypeRolls(seen) && (
        <NumberField
          label={`Backlash, ${dice}d6`}
          placeholder="Roll for me"
          min={dice}
          max={6 * dice}
          value={backlash}
          onChange={setBacklash}
        />
      )}
    </SendDialog>
  );
}

export function Deeds({ id, barred }: DeedsProps): VNode {
  return (
    <SpendingButton
      action="full"
      disabled={barred}
      onClick={() => openDialog((close) => <Overtap by={id} close={close} />)}
    >
      Overtap
    </SpendingButton>
  );
}
