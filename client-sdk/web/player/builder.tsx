import type { VNode } from "preact";
import { useScene } from "../session/scene.js";
import { Button } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { lazy } from "../ui/loaded.js";
import { Note } from "../ui/states.js";
import { draftHere, keepDraft } from "./draft.js";

const Building = lazy(async () => (await import("./building.js")).Building);

function openBuilder(): void {
  openDialog((close) => (
    <Dialog wide title="Build a character" onClose={close}>
      <Building close={close} />
    </Dialog>
  ));
}

/** Starts a character for the GM to accept, and shows the one that waits, is half built or was declined. */
export function Builder({ first }: { readonly first?: boolean }): VNode {
  const { view, live } = useScene();
  const draft = live ? draftHere().value : undefined;
  const name = String(draft?.values.name ?? "") || "your character";
  const waits = view.proposals.some(({ id }) => id === draft?.sentAt);
  const resumed = draft && !waits;
  return (
    <div class="stack">
      {view.proposals.map(({ id, sheet }) => (
        <Note key={id} tone="accent" icon="clock">
          {sheet.name} is waiting for the GM to accept.
        </Note>
      ))}
      {resumed && draft.sentAt !== undefined && draft.sentAt < view.seq && (
        <Note tone="warn">The GM did not accept {name}. Change what you like, and send it again.</Note>
      )}
      <Button
        kind={first && view.proposals.length === 0 ? "primary" : "plain"}
        icon={resumed ? "edit" : "plus"}
        disabled={!live}
        onClick={openBuilder}
      >
        {resumed ? `Go on with ${name}` : "Build a character"}
      </Button>
      {resumed && (
        <Button kind="quiet" icon="trash" onClick={() => keepDraft(null)}>
          Throw it away
        </Button>
      )}
    </div>
  );
}
