import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CharacterForm } from "../forms/character-form.js";
import type { Values } from "../forms/field.js";
import { send, view } from "../session/session.js";
import { formsOf } from "../systems/forms.js";
import type { BuilderPartProps } from "../systems/system-forms.js";
import { toast } from "../ui/notices.js";
import { draftHere, keepDraft } from "./draft.js";

/** Keeps every change on this device, and adds what the chosen magic system has to ask. */
function Aside({ values, onChange }: BuilderPartProps): VNode | null {
  const [opened] = useState(values);
  useLayoutEffect(() => {
    if (values !== opened || values.name !== undefined) keepDraft({ values });
  }, [values]);
  const { BuilderPart } = formsOf(values.system);
  return BuilderPart ? <BuilderPart {...{ values, onChange }} /> : null;
}

function unfinished(): Values {
  const draft = draftHere().value;
  return draft && !view.value.proposals.some(({ id }) => id === draft.sentAt) ? draft.values : {};
}

export function Building({ close }: { readonly close: () => void }): VNode {
  const [start] = useState(unfinished);
  return (
    <CharacterForm
      initial={{ ...start, type: "character.propose" }}
      Aside={Aside}
      onSubmit={async (command) => {
        const reply = await send(command);
        if (!reply) return;
        keepDraft({ values: draftHere().value?.values ?? command, sentAt: reply.seq });
        close();
        toast("Sent to the GM.");
      }}
    />
  );
}
