import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { searchSpells } from "../../../shared/catalogue/search.js";
import type { ClassDefinition } from "../../../shared/core/book.js";
import { allFullSpells as allSpells } from "../../../shared/systems/spells.js";
import { systems } from "../../../shared/systems/systems.js";
import { houseRules } from "../../../shared/table/homebrew/house-rules.js";
import { readings } from "../../../shared/table/homebrew/readings.js";
import { classesOf } from "../../../shared/table/roster/classes.js";
import { ask } from "../forms/ask.js";
import { ImportButton } from "../forms/import.js";
import { ruleLabel, rulesInForce, ruleValueLabel } from "../forms/specs/rules.js";
import { SpellTable } from "../forms/spell-table.js";
import { sight } from "../session/session.js";
import { Button } from "../ui/button.js";
import { CheckField, TextField } from "../ui/fields.js";
import { saveFile } from "../ui/save-file.js";
import { Badge, Empty } from "../ui/states.js";

function Spells(): VNode {
  const homebrew = sight.value.book.spells;
  const [search, setSearch] = useState("");
  const [oursOnly, setOursOnly] = useState(false);
  const spells = useMemo(
    () =>
      searchSpells(
        allSpells(homebrew).filter((spell) => !oursOnly || spell.homebrew),
        search,
      ),
    [homebrew, search, oursOnly],
  );
  async function save(): Promise<void> {
    const { catalogueCsv } = await import("../../../shared/importers/csv-export.js");
    saveFile("spells.csv", new Blob([catalogueCsv(spells)], { type: "text/csv" }));
  }
  return (
    <section class="card stack">
      <div class="row">
        <h2 class="desk-lead">Spells</h2>
        <Button icon="plus" onClick={() => ask({ type: "spell.define" })}>
          New spell
        </Button>
        <ImportButton>Import a sheet</ImportButton>
        <Button icon="download" onClick={save}>
          Save as CSV
        </Button>
      </div>
      <div class="row">
        <div class="desk-lead">
          <TextField
            search
            hideLabel
            label="Find a spell"
            placeholder="Find a spell"
            value={search}
            onChange={setSearch}
          />
        </div>
        <CheckField label="Only this table's" value={oursOnly} onChange={setOursOnly} />
      </div>
      {spells.length === 0 ? (
        <Empty icon="search" title="No spell matches" />
      ) : (
        <SpellTable
          spells={spells}
          actions={({ name, homebrew: ours }) => (
            <>
              {ours && (
                <Button
                  small
                  kind="quiet"
                  icon="undo"
                  label={`Restore ${name}`}
                  onClick={() => ask({ type: "spell.restore", spell: name })}
                />
              )}
              <Button
                small
                kind="quiet"
                icon="edit"
                label={`Change ${name}`}
                onClick={() => ask({ type: "spell.define", spells: [{ name }] })}
              />
            </>
          )}
        />
      )}
    </section>
  );
}

function HouseRules(): VNode {
  const { book } = sight.value;
  const values = rulesInForce(book);
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>House rules</h2>
        <Button icon="sliders" onClick={() => ask({ type: "table.rules" })}>
          Set house rules
        </Button>
      </div>
      <dl class="small">
        {houseRules.map(({ name, about }) => (
          <div key={name} class="row apart desk-line" title={about}>
            <dt>
              {ruleLabel(name)} {name in book.rules && <Badge tone="accent">Changed</Badge>}
            </dt>
            <dd class="muted">{ruleValueLabel(values[name])}</dd>
          </div>
        ))}
      </dl>
      <details class="fold">
        <summary>Where the rules leave a gap: {readings.length} readings</summary>
        <ul class="small">
          {readings.map(({ rule, reading, why, houseRule }) => (
            <li key={reading} class="desk-line">
              <p>
                <b>{rule}.</b> {reading}
              </p>
              <p class="muted">
                {why} {houseRule && `The house rule “${ruleLabel(houseRule)}” changes it.`}
              </p>
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}

const origins: Readonly<Record<ClassDefinition["origin"], string>> = {
  text: "from the rules",
  preset: "a manalog preset",
  homebrew: "this table's",
};

function Classes(): VNode {
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>Classes</h2>
        <Button icon="plus" onClick={() => ask({ type: "class.define" })}>
          New class
        </Button>
      </div>
      <ul class="small">
        {systems.flatMap((system) =>
          Object.values(classesOf(system, sight.value.book)).map((definition) => (
            <li key={definition.id} class="row desk-line">
              <span class="grow">
                <b>{definition.name}</b>{" "}
                <span class="muted">
                  {system.name}, {origins[definition.origin]}
                </span>
              </span>
              <Button
                small
                kind="quiet"
                icon="edit"
                label={`Change the class ${definition.name}`}
                onClick={() => ask({ type: "class.define", class: definition })}
              />
            </li>
          )),
        )}
      </ul>
    </section>
  );
}

export function Homebrew(): VNode {
  return (
    <div class="desk-homebrew">
      <div class="stack">
        <HouseRules />
        <Classes />
      </div>
      <Spells />
    </div>
  );
}
