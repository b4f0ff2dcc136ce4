import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Move } from "../../../shared/table/commands.js";
import { ask } from "../forms/ask.js";
import { forms } from "../forms/specs/all.js";
import { Button } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { Form, TextField } from "../ui/fields.js";
import { Empty } from "../ui/states.js";

function Palette({ close }: { readonly close: () => void }): VNode {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const found = Object.entries(forms).filter(([type, { title }]) =>
    words.every((word) => `${title} ${type}`.toLowerCase().includes(word)),
  );
  function open(type: string): void {
    close();
    ask({ type: type as Move["type"] });
  }
  return (
    <Dialog wide title="All commands" onClose={close}>
      <Form onSubmit={() => found[0] && open(found[0][0])}>
        <TextField
          search
          autofocus
          hideLabel
          label="Find a command"
          placeholder="Find a command; Enter opens the first"
          value={search}
          onChange={setSearch}
        />
      </Form>
      {found.length === 0 && <Empty icon="search" title="No command matches" />}
      {[...new Set(found.map(([, { group }]) => group))].map((heading) => (
        <section key={heading} class="stack tight">
          <h3 class="eyebrow">{heading}</h3>
          <div class="row">
            {found
              .filter(([, { group }]) => group === heading)
              .map(([type, { title }]) => (
                <Button key={type} small onClick={() => open(type)}>
                  {title}
                </Button>
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

export function openPalette(): void {
  openDialog((close) => <Palette close={close} />);
}
