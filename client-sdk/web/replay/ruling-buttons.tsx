import type { VNode } from "preact";
import type { StoryEntry } from "../../index.js";
import { isVoid } from "../session/standing.js";
import { Button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { type Deed, RulingDialog } from "./ruling-dialog.js";

const pastRuling: ReadonlySet<string> = new Set(["undo", "redo", "session.close"]);

/** The rulings that an entry is open to. */
export function RulingButtons({ entry, onOpen }: { readonly entry: StoryEntry; readonly onOpen?: () => void }): VNode {
  const open = (deed: Deed) => (): void => {
    onOpen?.();
    openDialog((close) => <RulingDialog {...{ entry, deed, close }} />);
  };
  const ruleable = !pastRuling.has(entry.command.type) && entry.standing?.state !== "undone";
  const isRuling = entry.target !== undefined;
  return (
    <>
      <Button icon="plus" onClick={open("insert")}>
        Insert before
      </Button>
      {ruleable && !isVoid(entry) && (
        <Button icon="trash" onClick={open("strike")}>
          {isRuling ? "Strike the ruling" : "Strike"}
        </Button>
      )}
      {ruleable && !(isRuling && isVoid(entry)) && (
        <Button kind="primary" icon="edit" onClick={open("amend")}>
          {isVoid(entry) ? "Restore" : "Amend"}
        </Button>
      )}
    </>
  );
}
