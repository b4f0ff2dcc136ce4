import type { VNode } from "preact";
import { useScene } from "../session/scene.js";
import { send } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { lazy } from "../ui/loaded.js";
import { toast } from "../ui/notices.js";
import { Note } from "../ui/states.js";

const CharacterForm = lazy(async () => (await import("../forms/character-form.js")).CharacterForm);

function openBuilder(): void {
  openDialog((close) => (
    <Dialog wide title="Build a character" onClose={close}>
      <CharacterForm
        initial={{ type: "character.propose" }}
        onSubmit={async (command) => {
          if (!(await send(command))) return;
          close();
          toast("Sent to the GM.");
        }}
      />
    </Dialog>
  ));
}

/** Starts a character for the GM to accept, and shows those that wait. */
export function Builder({ first }: { readonly first?: boolean }): VNode {
  const { view, live } = useScene();
  return (
    <div class="stack">
      {view.proposals.map(({ id, sheet }) => (
        <Note key={id} tone="accent" icon="clock">
          {sheet.name} is waiting for the GM to accept.
        </Note>
      ))}
      <Button
        kind={first && view.proposals.length === 0 ? "primary" : "plain"}
        icon="plus"
        disabled={!live}
        onClick={openBuilder}
      >
        Build a character
      </Button>
    </div>
  );
}
