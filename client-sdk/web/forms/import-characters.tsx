import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { openBestiary } from "../../../shared/content/creatures/open-bestiary.js";
import { limits } from "../../../shared/core/limits.js";
import { mapValues } from "../../../shared/core/records.js";
import { isRefusal, refuse } from "../../../shared/core/refusal.js";
import { count } from "../../../shared/core/words.js";
import { type CharacterImport, type CharactersImport, readCharacters } from "../../../shared/importers/character.js";
import { defaultSystem, systems } from "../../../shared/systems/systems.js";
import type { Given } from "../../../shared/table/commands.js";
import { send, sight } from "../session/session.js";
import { Button } from "../ui/button.js";
import { CheckField, Choice, TextField } from "../ui/fields.js";
import { toast } from "../ui/notices.js";
import { Note } from "../ui/states.js";
import { ask } from "./ask.js";

import { Findings, Unreadable } from "./import-findings.js";

/** Takes the character to a form, instead of adding it to the table. */
export type CharacterTaker = (command: Given<"character.add">) => void;

interface Closing {
  readonly onCharacter?: CharacterTaker;
  readonly close: () => void;
}

const systemOptions = [
  ...systems.map(({ id, name }) => ({ value: id, label: name })),
  { value: "none", label: "Does not cast" },
] as const;

function OneCharacter({ found, close, onCharacter }: Closing & { readonly found: CharacterImport }): VNode {
  const { command } = found;
  function adjust(): void {
    close();
    (onCharacter ?? ask)(command);
  }
  return (
    <>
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

function Pack({ found: { characters, leftOut }, close }: Closing & { readonly found: CharactersImport }): VNode {
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const [search, setSearch] = useState("");
  const [opened, setOpened] = useState<string>();
  const seated = sight.value.characters;
  // Should the table refuse one, a second try goes on from there.
  const waiting = characters.filter(({ command }) => !Object.hasOwn(seated, command.id));
  const shown = waiting.filter(({ command }) => command.name.toLowerCase().includes(search.trim().toLowerCase()));
  const chosen = waiting.map(({ command }) => command).filter(({ id }) => !unticked.has(id));
  const room = limits.characters - Object.keys(seated).length;
  function tick(some: readonly CharacterImport[], on: boolean): void {
    const ids = some.map(({ command }) => command.id);
    setUnticked(new Set(on ? [...unticked].filter((id) => !ids.includes(id)) : [...unticked, ...ids]));
  }
  async function add(): Promise<void> {
    for (const { master, ...command } of chosen)
      if (!(await send({ ...command, ...(master && !unticked.has(master) && { master }) }))) return;
    close();
    toast(`${count(chosen.length, "character")} added.`);
  }
  return (
    <>
      <p>
        A pack of {count(characters.length, "actor")}. All but players' characters arrive hidden, and wait for a later
        fight.
      </p>
      {leftOut.length > 0 && (
        <section aria-label="Actors left out">
          <h3>Actors left out</h3>
          <ul>
            {leftOut.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </section>
      )}
      <div class="row">
        <TextField
          search
          hideLabel
          label="Find an actor"
          placeholder="Find an actor"
          value={search}
          onChange={setSearch}
        />
        <Button onClick={() => tick(shown, true)}>Tick all</Button>
        <Button onClick={() => tick(shown, false)}>Tick none</Button>
      </div>
      <div class="stack">
        {shown.map((each) => (
          <div key={each.command.id}>
            <div class="row">
              <CheckField
                label={each.command.name}
                hint={count(each.command.hp, "hit point")}
                value={!unticked.has(each.command.id)}
                onChange={(on) => tick([each], on)}
              />
              <Button
                kind="quiet"
                icon="down"
                label={`Review ${each.command.name}`}
                aria-expanded={opened === each.command.id}
                onClick={() => setOpened(opened === each.command.id ? undefined : each.command.id)}
              >
                Review
              </Button>
            </div>
            {opened === each.command.id && <Findings review={each} />}
          </div>
        ))}
      </div>
      <div class="actions">
        {chosen.length > room && <Note tone="bad">The table has room for {room} more. Tick fewer.</Note>}
        <Button onClick={close}>Cancel</Button>
        <Button kind="primary" disabled={chosen.length === 0 || chosen.length > room} onClick={add}>
          Add {count(chosen.length, "character")}
        </Button>
      </div>
    </>
  );
}

/** A character, or a pack of them. This module brings the bestiary, so it is loaded only for such a file. */
export function CharactersReview({ text, ...closing }: Closing & { readonly text: string }): VNode {
  const [system, setSystem] = useState(defaultSystem.id);
  // As the table was when the file was dropped, so that ids stay put while a pack is being added.
  const [{ book, characters, silhouettes }] = useState(sight.value);
  const found = useMemo(() => {
    const seated = mapValues({ ...silhouettes, ...mapValues(characters, ({ sheet }) => sheet) }, ({ name }) => name);
    return readCharacters(text, {
      system,
      homebrew: book.spells,
      classes: book.classes,
      bestiary: openBestiary(),
      seated,
    });
  }, [text, system, book, characters, silhouettes]);
  if (isRefusal(found)) return <Unreadable refusal={found} />;
  const [only] = found.characters.length + found.leftOut.length === 1 ? found.characters : [];
  if (!only && closing.onCharacter)
    return <Unreadable refusal={refuse("invalid", "This is a whole pack. Export your own actor to a file.")} />;
  return (
    <>
      <Choice label="Magic system" options={systemOptions} value={system} onChange={setSystem} />
      {only ? <OneCharacter found={only} {...closing} /> : <Pack found={found} {...closing} />}
    </>
  );
}
