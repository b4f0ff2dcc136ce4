import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameLengthMax } from "../../../shared/protocol/seats.js";
import { archiveTable, deleteTable, downloadTable, renameTable, salvageTable, type TableSummary } from "../../index.js";
import { forgetSeats } from "../session/known-seats.js";
import { Button } from "../ui/button.js";
import { confirmed, Dialog, openDialog } from "../ui/dialog.js";
import { Form, TextField } from "../ui/fields.js";
import { toast } from "../ui/notices.js";
import { saveFile } from "../ui/save-file.js";
import { asGm, host, keepGmLink, renewGmLink, server, withGmLink } from "./hosting.js";
import { openInvite, showGmLink } from "./invite.js";

interface TableProps {
  readonly table: TableSummary;
  readonly onChanged: () => void;
}

async function download({ id, name }: TableSummary): Promise<void> {
  saveFile(`${name}.jsonl`, await new Response(await downloadTable(server, id, host)).blob());
}

function Manage({ table, onChanged, close }: TableProps & { readonly close: () => void }): VNode {
  const [name, setName] = useState(table.name);
  function done(words: string): void {
    close();
    onChanged();
    toast(words);
  }
  async function rename(): Promise<void> {
    done(`Renamed to ${(await renameTable(server, table.id, { ...host, name })).name}.`);
  }
  async function archive(): Promise<void> {
    await archiveTable(server, table.id, { ...host, archived: !table.archived });
    done(table.archived ? `${table.name} is back in play.` : `${table.name} is archived.`);
  }
  async function remove(): Promise<void> {
    const text =
      "Its whole log goes with it, for good. Archiving keeps it out of the way instead, and an export keeps a copy.";
    if (!(await confirmed({ title: `Delete ${table.name}?`, text, action: "Delete for good", danger: true }))) return;
    await deleteTable(server, table.id, host);
    forgetSeats((seat) => seat.table === table.id);
    done(`${table.name} is deleted.`);
  }
  async function salvage(): Promise<void> {
    const text =
      "This makes a copy with every entry before the first damaged one, and new links. The table itself stays as it is.";
    if (!(await confirmed({ title: `Salvage ${table.name}?`, text, action: "Make the copy" }))) return;
    const { id, links, salvaged } = await salvageTable(server, table.id, host);
    keepGmLink({ id, name: `${table.name} (salvaged)` }, links.gm);
    done(
      salvaged
        ? `The copy ends at entry ${salvaged.seq}. ${salvaged.problem} Its players need new links.`
        : "Nothing was damaged, so the copy is whole.",
    );
  }
  async function recover(): Promise<void> {
    const link = await renewGmLink(table);
    if (link) showGmLink(link);
  }
  return (
    <Dialog title={table.name} onClose={close}>
      <Form class="lobby-form" onSubmit={rename}>
        <TextField label="Name" required maxLength={nameLengthMax} value={name} onChange={setName} />
        <Button type="submit">Rename</Button>
      </Form>
      <div class="lobby-chores">
        <Button icon="download" onClick={() => download(table)}>
          Export
        </Button>
        <p>The whole log as one file, to keep or to import elsewhere.</p>
        <Button icon="key" onClick={recover}>
          New GM link
        </Button>
        <p>If the GM has lost theirs, or someone else has seen it.</p>
        <Button icon="archive" onClick={archive}>
          {table.archived ? "Bring back" : "Archive"}
        </Button>
        <p>An archived table can be read but not played.</p>
        <Button icon="copy" onClick={salvage}>
          Salvage
        </Button>
        <p>If its log is damaged: a copy up to the last good entry.</p>
        <Button kind="danger" icon="trash" onClick={remove}>
          Delete
        </Button>
        <p>Removes the table and its log.</p>
      </div>
    </Dialog>
  );
}

export function TableRow({ table, onChanged }: TableProps): VNode {
  const { name, seq, createdAt, archived } = table;
  // Sitting down first finds out a stale link here, where a new one can be made.
  const open = (link: string): Promise<void> => asGm(link, async () => {}).then(() => location.assign(link));
  return (
    <li class="card table-row">
      <div class="table-row-name">
        <h3 class="table-name">{name}</h3>
        <p class="small muted">
          {seq.toLocaleString()} {seq === 1 ? "entry" : "entries"} · begun{" "}
          {new Date(createdAt).toLocaleDateString(undefined, { dateStyle: "medium" })}
        </p>
      </div>
      <div class="row">
        <Button kind={archived ? "plain" : "primary"} label={`Open ${name}`} onClick={() => withGmLink(table, open)}>
          Open
        </Button>
        <Button
          icon="link"
          label={`Invite to ${name}`}
          onClick={() => withGmLink(table, (link) => openInvite(name, link))}
        >
          Invite
        </Button>
        <Button
          label={`Manage ${name}`}
          onClick={() => openDialog((close) => <Manage {...{ table, onChanged, close }} />)}
        >
          Manage
        </Button>
      </div>
    </li>
  );
}
