import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Book } from "../../../shared/core/book.js";
import { isRefusal } from "../../../shared/core/refusal.js";
import type { Spell } from "../../../shared/core/spell.js";
import { defaultSystem, listedClass } from "../../../shared/systems/systems.js";
import type { Given } from "../../../shared/table/commands.js";
import type { Forecast } from "../../../shared/view/sheet/forecast.js";
import { onWizardList, priceList } from "../../../shared/view/sheet/prices.js";
import { sight } from "../session/session.js";
import { pages } from "../systems/pages.js";
import { Button } from "../ui/button.js";
import { Badge } from "../ui/states.js";

function basePrices(spells: readonly Spell[], rules: Book["rules"]): ReadonlyMap<string, Forecast> {
  const listed = spells.map((spell) => [spell.id, onWizardList(spell)]);
  const caster = { class: listedClass(defaultSystem), level: 20 };
  const prices = priceList(defaultSystem.id as Given<"character.add">["system"], caster, {
    spells: Object.fromEntries(listed),
    rules,
  });
  return new Map(isRefusal(prices) ? [] : prices.map((forecast) => [forecast.spell, forecast]));
}

interface SpellTableProps {
  readonly spells: readonly Spell[];
  readonly actions?: (spell: Spell) => ComponentChildren;
}

const rowsAtOnce = 50;
const columns = pages.flatMap(({ spellColumns = {} }) => Object.entries(spellColumns));

/** Spells with what each costs and sustains under the table's house rules, before any class's specials. */
export function SpellTable({ spells, actions }: SpellTableProps): VNode {
  const [rows, setRows] = useState(rowsAtOnce);
  const { rules } = sight.value.book;
  const prices = useMemo(() => basePrices(spells.slice(0, rows), rules), [spells, rows, rules]);
  return (
    <div class="form-scroll">
      <table>
        <thead>
          <tr>
            {["Spell", "Level", "Duration", ...columns.map(([heading]) => heading)].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            {actions && (
              <th>
                <span class="unseen">Actions</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {spells.slice(0, rows).map((spell) => {
            const { id, name, duration } = spell;
            const base = prices.get(name);
            const level = base?.level;
            return (
              <tr key={id}>
                <th scope="row">
                  {name} {actions && spell.homebrew && <Badge tone="accent">Homebrew</Badge>}
                </th>
                <td>{level === undefined ? spell.school : `${spell.school}\u00a0${level}`}</td>
                <td>{duration.text}</td>
                {columns.map(([heading, cell]) => (
                  <td key={heading}>{cell(spell, base)}</td>
                ))}
                {actions && (
                  <td>
                    <div class="row end">{actions(spell)}</div>
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      {spells.length > rows && (
        <Button kind="quiet" icon="down" onClick={() => setRows(rows + 4 * rowsAtOnce)}>
          Show more of the {spells.length}
        </Button>
      )}
    </div>
  );
}
