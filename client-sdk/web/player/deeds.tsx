import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { findSpell, forecast, type Given, limits } from "../../../shared/engine.js";
import { actionNames } from "../cast/price.js";
import { type Thrown, TypedRolls } from "../cast/rolls.js";
import { lineUp } from "../session/moment.js";
import { nameIn, useScene } from "../session/scene.js";
import { SendDialog } from "../session/send-dialog.js";
import { Chips, Choice, TextField } from "../ui/fields.js";
import { Note } from "../ui/states.js";

// What a character can do with a turn besides casting, each as a small dialog.

export interface DeedProps {
  readonly by: string;
  readonly close: () => void;
}

export function Act({ by, close }: DeedProps): VNode {
  const [action, setAction] = useState<Given<"act">["action"]>("standard");
  const [note, setNote] = useState("");
  const options = (["standard", "move", "swift", "full"] as const).map((value) => ({
    value,
    label: actionNames[value],
  }));
  return (
    <SendDialog
      title="Attack, move or other action"
      action="Spend the action"
      command={{ type: "act", by, action, note: note.trim() || undefined }}
      close={close}
    >
      <Choice label="Action" options={options} value={action} onChange={setAction} />
      <TextField
        label="What you do, for the log"
        placeholder="strikes at the ghoul"
        maxLength={limits.lineLength}
        value={note}
        onChange={setNote}
      />
    </SendDialog>
  );
}

export function Ready({ by, close }: DeedProps): VNode {
  const { view } = useScene();
  const [trigger, setTrigger] = useState("");
  const [against, setAgainst] = useState<string[]>([]);
  const others = lineUp(view).filter((id) => id !== by);
  return (
    <SendDialog title="Ready an action" action="Ready" command={{ type: "ready", by, trigger, against }} close={close}>
      <TextField
        label="What sets it off"
        placeholder="when the door opens"
        required
        maxLength={limits.lineLength}
        value={trigger}
        onChange={setTrigger}
      />
      <Chips
        label="Watch for a spell from"
        hint="Their next spell waits for you, so that you can counter it."
        options={others.map((id) => ({ value: id, label: nameIn(view, id) }))}
        value={against}
        onChange={setAgainst}
      />
    </SendDialog>
  );
}

export function Delay({ by, close }: DeedProps): VNode {
  const { view } = useScene();
  const [after, setAfter] = useState("");
  const order = view.encounter?.order ?? [];
  const later = order.slice(order.indexOf(by) + 1).map((id) => ({ value: id, label: `After ${nameIn(view, id)}` }));
  return (
    <SendDialog title="Delay" command={{ type: "delay", by, after: after || undefined }} close={close}>
      <Choice
        label="Take the turn"
        options={[{ value: "", label: "When I say" }, ...later]}
        value={after}
        onChange={setAfter}
      />
    </SendDialog>
  );
}

export function Counter({ by, close, against }: DeedProps & { readonly against: string }): VNode {
  const { sight } = useScene();
  const means = forecast(sight, by).filter(
    ({ spell }) => spell === against || findSpell(sight.book.spells, spell)?.dispels,
  );
  const [picked, setPicked] = useState(
    Math.max(
      0,
      means.findIndex(({ spell }) => spell === against),
    ),
  );
  const [rolls, setRolls] = useState<Thrown>();
  const { spell = against, as } = means[picked] ?? {};
  const checked = spell !== against;
  return (
    <SendDialog
      title={`Counter ${against}`}
      command={{ type: "counter", by, spell, as, rolls: checked ? rolls : undefined }}
      close={close}
    >
      {means.length === 0 ? (
        <Note tone="warn">It takes {against} itself or a dispelling, and neither is in this spellbook.</Note>
      ) : (
        <Choice
          label="With"
          hint="The same spell always works; a dispelling needs a check. Either is paid for."
          options={means.map((one, index) => ({
            value: String(index),
            label: one.as ? `${one.spell} (${one.as})` : one.spell,
          }))}
          value={String(picked)}
          onChange={(index) => setPicked(Number(index))}
        />
      )}
      {checked && <TypedRolls names={{ counter: "Dispel check, d20" }} value={rolls} onChange={setRolls} />}
    </SendDialog>
  );
}
