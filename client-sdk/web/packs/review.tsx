import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { monsters } from "../../../shared/content/creatures/bestiary.js";
import { deliver } from "../session/outgoing.js";
import { sight, table } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { Badge, Note } from "../ui/states.js";
import { changesBy, fates } from "./changes.js";
import { commandOf, type NamedPack, packIn } from "./file.js";

function Review({ pack, close }: { readonly pack: NamedPack; readonly close: () => void }): VNode {
  const [problem, setProblem] = useState<string>();
  const kinds = Object.entries(changesBy(pack, sight.value, monsters)).filter(([, changes]) => changes.length > 0);
  async function load(): Promise<void> {
    const reply = await deliver(table(), commandOf(pack));
    if (!reply.ok) return setProblem(reply.message);
    close();
    toast("The rule pack is loaded.");
  }
  return (
    <Dialog title={`Load the rule pack “${pack.name}”?`} onClose={close}>
      <p class="muted">
        {kinds.length === 0
          ? "It would change nothing at this table."
          : "It is loaded as one entry, which Undo takes back. Whatever it does not name stays as it is."}
      </p>
      {kinds.map(([kind, changes]) => (
        <section key={kind}>
          <h3>{kind}</h3>
          {Object.entries(fates).map(([fate, words]) => {
            const names = changes.filter(({ has }) => has === fate).map(({ name }) => name);
            return (
              names.length > 0 && (
                <p key={fate} class="desk-line">
                  <Badge tone={fate === "ours" ? "warn" : "neutral"}>{words}</Badge> {names.join("; ")}
                </p>
              )
            );
          })}
        </section>
      ))}
      <div role="alert">{problem && <Note tone="bad">Nothing was loaded. {problem}</Note>}</div>
      <div class="actions">
        <Button onClick={close}>Cancel</Button>
        <Button kind="primary" disabled={kinds.length === 0} onClick={load}>
          Load
        </Button>
      </div>
    </Dialog>
  );
}

export async function reviewPack(file: File): Promise<void> {
  const pack = await packIn(file);
  if (pack) openDialog((close) => <Review {...{ pack, close }} />);
}
