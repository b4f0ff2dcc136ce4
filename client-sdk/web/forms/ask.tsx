import type { VNode } from "preact";
import { deliver } from "../session/outgoing.js";
import { seat, sight, table } from "../session/session.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { CommandForm, type Initial, type Outcome } from "./command-form.js";
import { forms } from "./specs/all.js";

const wideForms: ReadonlySet<string> = new Set([
  "character.add",
  "character.edit",
  "spell.define",
  "class.define",
  "condition.define",
  "monster.define",
  "table.rules",
]);

interface AskProps {
  readonly initial: Initial;
  readonly close: () => void;
}

function Ask({ initial, close }: AskProps): VNode {
  return (
    <Dialog title={forms[initial.type].title} wide={wideForms.has(initial.type)} onClose={close}>
      <CommandForm
        sight={sight.value}
        gm={seat.value.role === "gm"}
        initial={initial}
        onCancel={close}
        onSubmit={async (command): Promise<Outcome> => {
          const reply = await deliver(table(), command);
          if (reply.ok) close();
          return reply;
        }}
      />
    </Dialog>
  );
}

/** Opens a command's form, and sends what comes of it to the live table. */
export function ask(initial: Initial): void {
  openDialog((close) => <Ask {...{ initial, close }} />);
}
