import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isMove, type Ruling } from "../../../shared/history/commands.js";
import type { Command } from "../../../shared/protocol/command.js";
import type { Move } from "../../../shared/table/commands.js";
import type { Sight, StoryEntry } from "../../index.js";
import { CommandForm, type Initial, type Outcome } from "../forms/command-form.js";
import { forms } from "../forms/specs/all.js";
import { Scene } from "../session/scene.js";
import { table } from "../session/session.js";
import { asRuled } from "../session/standing.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Form, NumberField, SelectField } from "../ui/fields.js";
import { Loaded, useLoad } from "../ui/loaded.js";
import { Confirmation } from "./confirmation.js";

import "./replay.css";

export type Deed = Ruling["type"];

/** The move that an entry holds, or that its ruling gave; none for a strike. */
function moveIn(command: Command): Move | undefined {
  if (isMove(command)) return command;
  return "command" in command ? moveIn(command.command) : undefined;
}

/** The table as a move would find it. An insertion stands where it was put, and amending a ruling means its entry. */
async function sightBefore({ seq, target, command }: StoryEntry, amending: boolean): Promise<Sight> {
  const elsewhere = target !== undefined && (amending || command.type === "insert");
  const earlier = elsewhere ? await table().explainEntry(target) : undefined;
  return earlier ? sightBefore(earlier, command.type === "amend") : table().sightAt(seq - 1, { history: "ruled" });
}

const kinds = Object.entries(forms)
  .filter(([type]) => type !== "session.close")
  .map(([value, { title }]) => ({ value: value as Move["type"], label: title }))
  .sort((a, b) => a.label.localeCompare(b.label));

interface MoveStepProps {
  readonly entry: StoryEntry;
  readonly played?: Move;
  readonly onMove: (move: Move) => Promise<Outcome>;
  readonly close: () => void;
}

function MoveStep({ entry, played, onMove, close }: MoveStepProps): VNode {
  const [type, setType] = useState(played?.type ?? "damage");
  // Damage that should have been healing keeps its target and amount.
  const shared = Object.entries(played ?? {}).filter(
    ([key]) => type === played?.type || (key !== "rolls" && forms[type].fields.some((field) => field.key === key)),
  );
  const initial: Initial = { ...Object.fromEntries(shared), type };
  return (
    <Loaded load={useLoad(() => sightBefore(entry, played !== undefined), [])}>
      {(sight) => (
        <Scene sight={sight}>
          <SelectField label="Command" options={kinds} value={type} onChange={setType} />
          <CommandForm
            key={type}
            gm
            {...{ sight, initial }}
            submitLabel="See what would change"
            onSubmit={onMove}
            onCancel={close}
          />
        </Scene>
      )}
    </Loaded>
  );
}

function OtherStrike({
  struck,
  onStrike,
}: {
  readonly struck?: number;
  readonly onStrike: (seq: number) => unknown;
}): VNode {
  const [seq, setSeq] = useState(struck);
  return (
    <Form onSubmit={() => seq && onStrike(seq)}>
      <NumberField required min={1} label="The entry that should have been struck" value={seq} onChange={setSeq} />
      <div class="actions">
        <Button kind="primary" type="submit">
          See what would change
        </Button>
      </div>
    </Form>
  );
}

const titles = { strike: "Strike entry", amend: "Amend entry", insert: "Insert before entry" };

/** A ruling in two steps: say what should have happened, then read what follows from it and confirm. */
export function RulingDialog({
  entry,
  deed,
  close,
}: {
  readonly entry: StoryEntry;
  readonly deed: Deed;
  readonly close: () => void;
}): VNode {
  const { seq } = entry;
  const [ruling, setRuling] = useState<Ruling | undefined>(deed === "strike" ? { type: "strike", seq } : undefined);
  const played = deed === "amend" ? moveIn(asRuled(entry).command as Command) : undefined;
  async function propose(command: Move): Promise<Outcome> {
    const proposed: Ruling =
      deed === "insert" ? { type: "insert", before: seq, command } : { type: "amend", seq, command };
    const rehearsal = await table().preview({ ...proposed, onConflict: "drop" });
    if (rehearsal.ok) setRuling(proposed);
    return rehearsal;
  }
  return (
    <Dialog wide title={`${titles[deed]} ${seq}`} onClose={close}>
      <blockquote class="replay-quote">{asRuled(entry).text}</blockquote>
      {deed !== "strike" && (
        <div class={ruling ? "replay-put-aside" : "stack"}>
          {deed === "amend" && !played ? (
            <OtherStrike
              struck={entry.target}
              onStrike={(other) => setRuling({ type: "amend", seq, command: { type: "strike", seq: other } })}
            />
          ) : (
            <MoveStep {...{ entry, played, close }} onMove={propose} />
          )}
        </div>
      )}
      {ruling && (
        <Confirmation ruling={ruling} onDone={close} onBack={deed === "strike" ? close : () => setRuling(undefined)} />
      )}
    </Dialog>
  );
}
