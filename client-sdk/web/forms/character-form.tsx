import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Move } from "../../../shared/table/commands.js";
import { sight } from "../session/session.js";
import { CommandForm, type Initial } from "./command-form.js";
import { ImportButton } from "./import.js";

interface CharacterFormProps {
  readonly initial: Initial;
  readonly Aside?: ComponentProps<typeof CommandForm>["Aside"];
  readonly onSubmit: (command: Move) => unknown;
}

/** A player's character builder, filled in by hand or from a file. */
export function CharacterForm({ initial, Aside, onSubmit }: CharacterFormProps): VNode {
  const [start, setStart] = useState(initial);
  return (
    <>
      <div class="row">
        <ImportButton onCharacter={(found) => setStart({ ...found, type: initial.type })}>
          Fill in from a file
        </ImportButton>
        <span class="small muted">A Foundry D35E actor or a PCGen character.</span>
      </div>
      <CommandForm
        key={start}
        sight={sight.value}
        initial={start}
        Aside={Aside}
        onSubmit={async (command) => void (await onSubmit(command))}
      />
    </>
  );
}
