import type { VNode } from "preact";
import { span } from "../../../shared/core/words.js";
import type { Difference, Differences } from "../../../shared/view/sheet/differences.js";
import { ruleValueLabel } from "../forms/specs/rules.js";
import { nameIn } from "../session/scene.js";
import { sight, view } from "../session/session.js";
import { pathLabel } from "./path-label.js";

/** Their values are characters' ids. */
const naming = ["turn", "order", "master", "summoner"];

function valueLabel(path: string, value: Difference["before"]): string {
  if (value === null) return "–";
  if (path === "clock") return span(Number(value));
  if (!naming.includes(path)) return ruleValueLabel(value).replace(/until (\d+)$/, "until round $1 of the game");
  return String(value)
    .split(", ")
    .map((id) => (Object.hasOwn(view.value.characters, id) ? nameIn(view.value, id) : id))
    .join(", ");
}

function Changes({ name, changes }: { readonly name: string; readonly changes: readonly Difference[] }): VNode {
  return (
    <table class="small">
      <caption>{name}</caption>
      <thead>
        <tr>
          <th>
            <span class="unseen">What</span>
          </th>
          <th>Before</th>
          <th>After</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ path, before, after }) => (
          <tr key={path}>
            <th scope="row">{pathLabel(path, sight.value.book)}</th>
            <td class="muted">{valueLabel(path, before)}</td>
            <td>
              <b>{valueLabel(path, after)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The present table without a ruling and with it, character by character. */
export function BeforeAndAfter({ differences: { table, characters } }: { readonly differences: Differences }): VNode {
  if (table.length + characters.length === 0)
    return <p class="muted">Only the record changes: every number at the table now comes out the same.</p>;
  return (
    <div class="replay-changes">
      {characters.map(({ id, name, presence, changes }) => (
        <Changes
          key={id}
          name={name}
          changes={
            presence ? [{ path: "atTheTable", before: presence === "removed", after: presence === "added" }] : changes
          }
        />
      ))}
      {table.length > 0 && <Changes name="The table" changes={table} />}
    </div>
  );
}
