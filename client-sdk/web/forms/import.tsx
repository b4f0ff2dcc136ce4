import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FileButton } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { lazy } from "../ui/loaded.js";
import { Empty } from "../ui/states.js";
import type { CharacterTaker } from "./import-characters.js";

const ImportReview = lazy(async () => (await import("./import-review.js")).ImportReview);

function review(file: File, onCharacter?: CharacterTaker): void {
  openDialog((close) => (
    <Dialog wide title={`Import ${file.name}`} onClose={close}>
      <ImportReview {...{ file, close, onCharacter }} />
    </Dialog>
  ));
}

/** A rule pack's file ends in .json, as a Foundry actor's does. */
async function reviewedAsPack(file: File): Promise<boolean> {
  if (!(await (await import("../packs/file.js")).isPackFile(file))) return false;
  await (await import("../packs/review.js")).reviewPack(file);
  return true;
}

async function reviewDropped(files: readonly File[]): Promise<void> {
  // The dialog opened last is on top. If a file or a part of the page cannot be had, the importer's says so.
  for (const file of [...files].reverse()) if (!(await reviewedAsPack(file).catch(() => false))) review(file);
}

interface ImportButtonProps {
  readonly onCharacter?: CharacterTaker;
  readonly children: string;
}

export function ImportButton({ onCharacter, children }: ImportButtonProps): VNode {
  return (
    <FileButton accept=".json,.jsonl,.db,.pcg,.csv,.tsv,.txt" onFile={(file) => review(file, onCharacter)}>
      {children}
    </FileButton>
  );
}

/** Takes files dropped anywhere on the page, and reviews each in turn. */
export function DropZone(): VNode | null {
  const [over, setOver] = useState(false);
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void reviewDropped([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return over ? (
    <div class="form-drop">
      <Empty icon="upload" title="Drop it here">
        A Foundry D35E actor or pack, a PCGen character, a CSV sheet of spells or a rule pack. You review it before
        anything changes.
      </Empty>
    </div>
  ) : null;
}
