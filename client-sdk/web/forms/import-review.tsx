import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isRefusal } from "../../../shared/core/refusal.js";
import { fileSizeMax } from "../../../shared/core/review.js";
import { count } from "../../../shared/core/words.js";

import { readSpellSheet } from "../../../shared/importers/spell-sheet/read.js";
import { send, sight } from "../session/session.js";
import { Button } from "../ui/button.js";
import { textIn } from "../ui/file-text.js";
import { Loaded, lazy, useLoad } from "../ui/loaded.js";
import { toast } from "../ui/notices.js";
import type { CharacterTaker } from "./import-characters.js";
import { Findings, Unreadable } from "./import-findings.js";
import { SpellTable } from "./spell-table.js";

const CharactersReview = lazy(async () => (await import("./import-characters.js")).CharactersReview);

interface ReviewProps {
  readonly onCharacter?: CharacterTaker;
  readonly text: string;
  readonly close: () => void;
}

function SheetReview({ text, close }: ReviewProps): VNode {
  const found = useMemo(() => readSpellSheet(text, sight.value.book.spells, sight.value.book.classes), [text]);
  if (isRefusal(found)) return <Unreadable refusal={found} />;
  const { commands, changed: spells } = found;
  async function define(): Promise<void> {
    for (const command of commands) if (!(await send(command))) return;
    close();
    toast(`${count(spells.length, "spell")} imported.`);
  }
  return (
    <>
      <Findings review={found} />
      {spells.length > 0 && <SpellTable spells={spells} />}
      <div class="actions">
        <Button onClick={close}>{spells.length > 0 ? "Cancel" : "Close"}</Button>
        {spells.length > 0 && (
          <Button kind="primary" onClick={define}>
            Import {count(spells.length, "spell")}
          </Button>
        )}
      </div>
    </>
  );
}

async function textOf(file: File): Promise<string> {
  if (file.size > fileSizeMax) throw new Error(`The limit is ${fileSizeMax / 1e6} MB for a file to import.`);
  return textIn(file);
}

/** What a file holds, shown before anything is sent. */
export function ImportReview({ file, ...rest }: { readonly file: File } & Omit<ReviewProps, "text">): VNode {
  const Reader = rest.onCharacter || /\.(json|jsonl|db|pcg)$/i.test(file.name) ? CharactersReview : SheetReview;
  return <Loaded load={useLoad(() => textOf(file), [file])}>{(text) => <Reader text={text} {...rest} />}</Loaded>;
}
