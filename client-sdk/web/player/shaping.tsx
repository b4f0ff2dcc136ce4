import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Character } from "../../../shared/core/character.js";
import type { Shapes } from "../../../shared/core/operations.js";
import { wildShapesOf } from "../../../shared/rules/wild-shapes.js";
import type { Given } from "../../../shared/table/commands.js";
import { FormPicker } from "../cast/from-bestiary.js";
import { SendDialog } from "../session/send-dialog.js";
import { send } from "../session/session.js";
import { openDialog } from "../ui/dialog.js";
import { SpendingButton } from "../ui/spends.js";

interface ShapingProps {
  readonly title: string;
  readonly shapes: readonly Shapes[];
  readonly casterLevel: number;
  readonly command: Given<"shape.wild" | "shape.change">;
}

function Shaping({ title, shapes, casterLevel, command, close }: ShapingProps & { close: () => void }): VNode {
  const [form, setForm] = useState<string>();
  return (
    <SendDialog title={title} command={{ ...command, form: form ?? "" }} close={close}>
      <FormPicker {...{ shapes, casterLevel }} subject={command.by} value={form} onChange={setForm} />
    </SendDialog>
  );
}

export function openShaping(props: ShapingProps): void {
  openDialog((close) => <Shaping {...props} close={close} />);
}

export function WildShapeButtons({ druid, barred }: { readonly druid: Character; readonly barred: boolean }): VNode {
  const ways = wildShapesOf(druid);
  const command = { type: "shape.wild", by: druid.id } as const;
  return (
    <>
      {ways.map(({ name, shapes, left }) => (
        <SpendingButton
          key={name}
          action="standard"
          disabled={barred || left === 0}
          onClick={() => openShaping({ title: name, shapes: [shapes], casterLevel: 0, command })}
        >
          {`${name} (${left} left)`}
        </SpendingButton>
      ))}
      {druid.marks.some((mark) => !mark.by && ways.some(({ name }) => name === mark.name)) && (
        <SpendingButton action="standard" disabled={barred} onClick={() => send(command)}>
          Change back
        </SpendingButton>
      )}
    </>
  );
}
