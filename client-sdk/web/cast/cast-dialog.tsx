import type { Given } from "../../../shared/table/commands.js";
import { send } from "../session/session.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { lazy } from "../ui/loaded.js";

const CastForm = lazy(async () => (await import("./cast-form.js")).CastForm, { soon: true });

export function openCast(initial: Given<"cast">): void {
  openDialog((close) => (
    <Dialog title={initial.spell} onClose={close}>
      <CastForm initial={initial} onSubmit={async (command) => (await send(command)) && close()} />
    </Dialog>
  ));
}
