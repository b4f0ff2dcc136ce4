import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameLengthMax } from "../../../shared/protocol/seats.js";
import {
  createTable,
  importTable,
  listTables,
  playSampleEvening,
  seatSampleParty,
  type Table,
  type TableSummary,
} from "../../index.js";
import { Button, FileButton } from "../ui/button.js";
import { Form, TextField } from "../ui/fields.js";
import { useLoad } from "../ui/loaded.js";
import { toast } from "../ui/notices.js";
import { Failure, Loading } from "../ui/states.js";
import { Frame } from "./frame.js";
import { asGm, host, keepGmLink, server } from "./hosting.js";
import { TableRow } from "./table-row.js";
import { HostKeyForm } from "./welcome.js";

async function begin(name: string, furnish?: (table: Table) => Promise<void>): Promise<void> {
  const { id, links } = await createTable(server, { ...host, name });
  keepGmLink({ id, name }, links.gm);
  if (furnish) await asGm(links.gm, furnish);
  location.assign(links.gm);
}

function NewTable({ first, onChanged }: { readonly first: boolean; readonly onChanged: () => void }): VNode {
  const [name, setName] = useState("");
  async function bringIn(file: File): Promise<void> {
    const { id, links } = await importTable(server, file, host);
    const table = (await listTables(server, host)).find((other) => other.id === id);
    keepGmLink({ id, name: table?.name ?? file.name }, links.gm);
    onChanged();
    toast(`${file.name} is imported. Its players need new links.`);
  }
  return (
    <section class="card stack">
      <h2>{first ? "Set your first table" : "Set a new table"}</h2>
      <Form class="lobby-form" onSubmit={() => begin(name)}>
        <TextField
          label="Table name"
          placeholder="Friday's game"
          required
          maxLength={nameLengthMax}
          value={name}
          onChange={setName}
        />
        <Button type="submit" kind="primary" icon="plus">
          Create
        </Button>
      </Form>
      <div class="lobby-chores">
        <Button icon="people" onClick={() => begin("Sample party", seatSampleParty)}>
          Sample party
        </Button>
        <p>A wizard, a cleric, a druid and a fighter, ready to play.</p>
        <Button icon="scroll" onClick={() => begin("Under Gallows Hill", playSampleEvening)}>
          Sample evening
        </Button>
        <p>The same four after a night against a lich, to replay and rule on.</p>
        <FileButton onFile={bringIn}>Import a table</FileButton>
        <p>From a file that manalog exported.</p>
      </div>
    </section>
  );
}

function Tables({
  tables,
  onChanged,
}: {
  readonly tables: readonly TableSummary[];
  readonly onChanged: () => void;
}): VNode {
  return (
    <ul class="stack">
      {tables.toReversed().map((table) => (
        <TableRow key={table.id} table={table} onChanged={onChanged} />
      ))}
    </ul>
  );
}

export function HostPage(): VNode {
  const { value: tables, problem, reload } = useLoad(() => listTables(server, host), []);
  const inPlay = tables?.filter(({ archived }) => !archived) ?? [];
  const archived = tables?.filter((table) => table.archived) ?? [];
  return (
    <Frame lead="The host's page: every table on this server.">
      {problem !== undefined && (
        <>
          <Failure title="The tables did not open" problem={problem} onRetry={reload} />
          <HostKeyForm />
        </>
      )}
      {!tables && problem === undefined && <Loading />}
      {inPlay.length > 0 && (
        <section class="stack">
          <h2>Your tables</h2>
          <Tables tables={inPlay} onChanged={reload} />
        </section>
      )}
      {tables && <NewTable first={tables.length === 0} onChanged={reload} />}
      {archived.length > 0 && (
        <section class="stack">
          <h2>Archived</h2>
          <Tables tables={archived} onChanged={reload} />
        </section>
      )}
    </Frame>
  );
}
