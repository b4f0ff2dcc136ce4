import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isRefusal, type Refusal } from "../../../shared/core/refusal.js";
import { fileSizeMax, type Review } from "../../../shared/core/review.js";
import { count } from "../../../shared/core/words.js";
import { readCharacter } from "../../../shared/importers/character.js";
import { readSpellSheet } from "../../../shared/importers/sheet.js";
import { decodeText } from "../../../shared/protocol/text.js";
import { defaultSystem, systems } from "../../../shared/systems/systems.js";
import type { Given } from "../../../shared/table/commands.js";
import { send, sight } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Choice } from "../ui/fields.js";
import { Loaded, useLoad } from "../ui/loaded.js";
import { toast } from "../ui/notices.js";
import { Failure } from "../ui/states.js";
import { ask } from "./ask.js";
import { freeId } from "./specs/character.js";
import { SpellTable } from "./spell-table.js";

/** Takes the character to a form, instead of adding it to the table. */
export type CharacterTaker = (command: Given<"character.add">) => void;

interface ReviewProps {
  readonly onCharacter?: CharacterTaker;
  readonly text: string;
  readonly close: () => void;
}

const headings = { read: "Read", guessed: "Guessed", leftOut: "Left out" } as const;

function Findings({ review }: { readonly review: Review }): VNode {
  return (
    <div class="columns form-review">
      {Object.entries(headings).map(([part, heading]) => {
        const sentences = review[part as keyof Review];
        return (
          <section key={part} aria-label={heading}>
            <h3>{heading}</h3>
            <ul>
              {sentences.length === 0 && <li class="muted">Nothing.</li>}
              {sentences.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

function Unreadable({ refusal }: { readonly refusal: Refusal }): VNode {
  return <Failure title="Nothing was imported" problem={refusal.message} />;
}

const systemOptions = [
  ...systems.map(({ id, name }) => ({ value: id, label: name })),
  { value: "none", label: "Does not cast" },
] as const;

function CharacterReview({ text, close, onCharacter }: ReviewProps): VNode {
  const [system, setSystem] = useState(defaultSystem.id);
  const homebrew = sight.value.book.spells;
  const found = useMemo(() => readCharacter(text, { system, homebrew }), [text, system, homebrew]);
  if (isRefusal(found)) return <Unreadable refusal={found} />;
  const command = { ...found.command, id: freeId(found.command.id, sight.value) };
  function adjust(): void {
    close();
    (onCharacter ?? ask)(command);
  }
  return (
    <>
      <Choice label="Magic system" options={systemOptions} value={system} onChange={setSystem} />
      <Findings review={found} />
      <div class="actions">
        <Button onClick={close}>Cancel</Button>
        {onCharacter ? (
          <Button kind="primary" onClick={adjust}>
            Use {command.name}
          </Button>
        ) : (
          <>
            <Button icon="edit" onClick={adjust}>
              Change it first
            </Button>
            <Button kind="primary" onClick={async () => (await send(command)) && close()}>
              Add {command.name}
            </Button>
          </>
        )}
      </div>
    </>
  );
}

function SheetReview({ text, close }: ReviewProps): VNode {
  const found = useMemo(() => readSpellSheet(text, sight.value.book.spells), [text]);
  if (isRefusal(found)) return <Unreadable refusal={found} />;
  const { commands, spells } = found;
  async function define(): Promise<void> {
    for (const command of commands) if (!(await send(command))) return;
    close();
    toast(`${count(spells.length, "spell")} imported.`);
  }
  return (
    <>
      <Findings review={found} />
      <SpellTable spells={spells} />
      <div class="actions">
        <Button onClick={close}>Cancel</Button>
        <Button kind="primary" onClick={define}>
          Import {count(spells.length, "spell")}
        </Button>
      </div>
    </>
  );
}

async function textOf(file: File): Promise<string> {
  if (file.size > fileSizeMax) throw new Error(`The limit is ${fileSizeMax / 1e6} MB for a file to import.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** What a file holds, shown before anything is sent. */
export function ImportReview({ file, ...rest }: { readonly file: File } & Omit<ReviewProps, "text">): VNode {
  const Reader = rest.onCharacter || /\.(json|pcg)$/i.test(file.name) ? CharacterReview : SheetReview;
  return <Loaded load={useLoad(() => textOf(file), [file])}>{(text) => <Reader text={text} {...rest} />}</Loaded>;
}
