import type { VNode } from "preact";
import { Habit, sharesInitiative } from "../bestiary/habits.js";
import { ask } from "../forms/ask.js";
import { tableName } from "../session/session.js";
import { Button, FileButton } from "../ui/button.js";
import { Empty } from "../ui/states.js";
import { Editor, edit } from "./editor.js";
import { PreparedHeading, preparedEncounters, StageButtons } from "./staging.js";
import { loadEncounters, saveEncounters } from "./transfer.js";

/** The desk's tab for what is prepared. `onBrought` leads back to the table. */
export function Encounters({ onBrought }: { readonly onBrought: () => void }): VNode {
  const encounters = preparedEncounters();
  return (
    <div class="encounters">
      <section class="card stack" aria-labelledby="encounters">
        <h2 id="encounters">Prepared encounters</h2>
        {encounters.length === 0 && (
          <Empty icon="sword" title="Nothing is prepared">
            Name an encounter and put monsters in it. Players see none of it until you bring it on.
          </Empty>
        )}
        <ul class="small">
          {encounters.map((prepared) => {
            const { name, note } = prepared;
            return (
              <li key={name} class="stack tight desk-line">
                <PreparedHeading prepared={prepared} />
                {note && <p class="encounter-note">{note}</p>}
                <div class="row">
                  <StageButtons prepared={prepared} onDone={onBrought} />
                  <span class="grow" />
                  <Button small kind="quiet" icon="edit" label={`Change ${name}`} onClick={() => edit(prepared)} />
                  <Button
                    small
                    kind="quiet"
                    icon="download"
                    label={`Save ${name} to a file`}
                    onClick={() => saveEncounters(name, [prepared])}
                  />
                  <Button
                    small
                    kind="quiet"
                    icon="trash"
                    label={`Discard ${name}`}
                    onClick={() => ask({ type: "encounter.discard", name })}
                  />
                </div>
              </li>
            );
          })}
        </ul>
        <Habit label="Like monsters share one initiative" kept={sharesInitiative} />
        <div class="row small">
          <FileButton accept=".jsonl" onFile={loadEncounters}>
            Load a file
          </FileButton>
          {encounters.length > 0 && (
            <Button icon="download" onClick={() => saveEncounters(`${tableName.value} encounters`, encounters)}>
              Save all to a file
            </Button>
          )}
        </div>
      </section>
      <Editor />
    </div>
  );
}
