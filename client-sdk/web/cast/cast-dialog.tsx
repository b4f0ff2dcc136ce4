import type { Given } from "../../../shared/engine.js";
import { nameIn } from "../session/scene.js";
import { send, view } from "../session/session.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { CastForm } from "./cast-form.js";
import { Spellbook } from "./spellbook.js";

export function openCast(initial: Given<"cast">): void {
  openDialog((close) => (
    <Dialog title={initial.spell} onClose={close}>
      <CastForm initial={initial} onSubmit={async (command) => (await send(command)) && close()} />
    </Dialog>
  ));
}

export function openSpellbook(by: string): void {
  openDialog((close) => (
    <Dialog title={`${nameIn(view.value, by)}'s spells`} onClose={close}>
      <Spellbook
        by={by}
        autofocus
        onPick={(initial) => {
          close();
          openCast(initial);
        }}
      />
    </Dialog>
  ));
}
