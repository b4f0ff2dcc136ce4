import type { ComponentChildren, VNode } from "preact";
import type { Command } from "../../index.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Form } from "../ui/fields.js";
import { send } from "./session.js";

interface SendDialogProps {
  readonly title: string;
  /** The words on its button; the title, if absent. */
  readonly action?: string;
  readonly command: Command;
  readonly close: () => void;
  readonly children: ComponentChildren;
}

/** A few fields that make one command. A refusal leaves it open with what was typed. */
export function SendDialog({ title, action = title, command, close, children }: SendDialogProps): VNode {
  return (
    <Dialog title={title} onClose={close}>
      <Form onSubmit={async () => (await send(command)) && close()}>
        {children}
        <div class="actions">
          <Button type="submit" kind="primary">
            {action}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
