import type { Given } from "../../../shared/engine.js";
import { send } from "../session/session.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { CastForm } from "./cast-form.js";

export function openCast(initial: Given<"cast">): void {
  openDialog((close) => (
    <Dialog title={initial.spell} onClose={close}>
      <CastForm initial={initial} onSubmit={async (command) => (await send(command)) && close()} />
    </Dialog>
  ));
}
