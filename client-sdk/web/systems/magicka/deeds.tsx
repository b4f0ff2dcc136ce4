import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../../shared/core/words.js";
import { useScene } from "../../session/scene.js";
import { SendDialog } from "../../session/send-dialog.js";
import { Button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { Choice, NumberField } from "../../ui/fields.js";
import { Note } from "../../ui/states.js";
import type { DeedsProps } from "../system-page.js";

function Overtap({ by, close }: { readonly by: string; readonly close: () => void }): VNode {
  const { classes = [], magicka = {} } = useScene().view.characters[by] ?? {};
  const [as, setAs] = useState(classes[0]?.class ?? "");
  const [amount, setAmount] = useState<number>();
  const most = classes.find((levels) => levels.class === as)?.level;
  return (
    <SendDialog title="Overtap" command={{ type: "overtap", by, as, amount }} close={close}>
      <p class="muted">Draw extra points for this turn, whatever your sustain and strain.</p>
      {classes.length > 1 && (
        <Choice
          label="As"
          options={classes.map((levels) => ({ value: levels.class, label: capitalised(levels.class) }))}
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
      {magicka[as]?.condition === "heavily-strained" && (
        <Note tone="bad">While heavily strained, every 2 points deal 1d6 backlash damage.</Note>
      )}
    </SendDialog>
  );
}

export function Deeds({ id, barred }: DeedsProps): VNode {
  return (
    <Button disabled={barred} onClick={() => openDialog((close) => <Overtap by={id} close={close} />)}>
      Overtap
    </Button>
  );
}
