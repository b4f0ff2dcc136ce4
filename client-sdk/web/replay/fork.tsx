import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameLengthMax } from "../../../shared/protocol/seats.js";
import type { History } from "../../../shared/view/visibility/past-sight.js";
import { table, tableName } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { Form, TextField } from "../ui/fields.js";

interface ForkProps {
  readonly seq: number;
  readonly history: History;
  readonly close: () => void;
}

function Fork({ seq, history, close }: ForkProps): VNode {
  const [name, setName] = useState(`${tableName.value}, from entry ${seq}`.slice(-nameLengthMax));
  const [link, setLink] = useState<string>();
  return (
    <Dialog title={`Fork at entry ${seq}`} onClose={close}>
      {link ? (
        <>
          <p role="status">The fork is ready. It is also in the host's list of tables.</p>
          <div class="actions">
            <a class="button primary" href={link} target="_blank" rel="noreferrer">
              Open it in a new tab
            </a>
          </div>
        </>
      ) : (
        <Form onSubmit={async () => setLink((await table().fork({ seq, name, history })).links.gm)}>
          <p class="muted">
            A private copy of the table {history === "ruled" ? "at that entry as it is now ruled" : "as it stood then"},
            to try things on. This table does not change.
          </p>
          <TextField required label="Name" maxLength={nameLengthMax} value={name} onChange={setName} />
          <div class="actions">
            <Button onClick={close}>Cancel</Button>
            <Button kind="primary" type="submit">
              Make the fork
            </Button>
          </div>
        </Form>
      )}
    </Dialog>
  );
}

export function openFork(seq: number, history: History): void {
  openDialog((close) => <Fork {...{ seq, history, close }} />);
}
