import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../../../shared/core/limits.js";
import { damageKinds } from "../../../shared/core/vocabulary.js";
import { capitalised } from "../../../shared/core/words.js";
import type { Given } from "../../../shared/table/commands.js";
import { send } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Form, NumberField, SelectField } from "../ui/fields.js";
import type { DeedProps } from "./deeds.js";

const kinds = damageKinds.filter((kind) => kind !== "untyped").map((value) => ({ value, label: capitalised(value) }));

export function ChangeHitPoints({ by, close }: DeedProps): VNode {
  const [amount, setAmount] = useState<number>();
  const [kind, setKind] = useState<Given<"hp.lose">["kind"]>();
  const go = async (command: Given<"hp.lose" | "hp.regain">): Promise<unknown> => (await send(command)) && close();
  const change = { by, amount: amount ?? 0 };
  return (
    <Dialog title="Hit points" onClose={close}>
      <Form onSubmit={() => go({ type: "hp.lose", ...change, kind })}>
        <NumberField
          label="How many"
          required
          autofocus
          min={1}
          max={limits.amount}
          value={amount}
          onChange={setAmount}
        />
        <SelectField
          label="Kind of damage"
          options={[{ value: "", label: "Take it as it is" }, ...kinds]}
          hint="Name one, and your defences count."
          value={kind ?? ""}
          onChange={(picked) => setKind(picked || undefined)}
        />
        <div class="actions">
          <Button icon="heart" disabled={!amount} onClick={() => go({ type: "hp.regain", ...change })}>
            Heal
          </Button>
          <Button type="submit" kind="primary" icon="sword" disabled={!amount}>
            Take damage
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
