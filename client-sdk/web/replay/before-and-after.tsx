import type { VNode } from "preact";
import { capitalised, span } from "../../../shared/core/words.js";
import type { Difference, Differences } from "../../../shared/view/sheet/differences.js";
import { ruleLabel, ruleValueLabel } from "../forms/specs/rules.js";
import { nameIn } from "../session/scene.js";
import { view } from "../session/session.js";
import { pages } from "../systems/pages.js";

const labels: Readonly<Record<string, string>> = {
  hp: "hit points",
  maxHp: "full hit points",
  tempHp: "temporary hit points",
  clock: "game time",
  checks: "due checks",
  fort: "Fortitude",
  ref: "Reflex",
  abilities: "",
  rules: "",
  ...Object.assign({}, ...pages.map(({ words }) => words)),
};

/** "abilities.int" is "Int", and "maxHp" is "Full hit points". */
export function pathLabel(path: string): string {
  if (path.startsWith("effects.")) return "Has cast";
  if (path.startsWith("affectedBy.")) return "Is under";
  const keys = path.split(".").filter((key) => labels[key] !== "");
  return capitalised(keys.map((key) => labels[key] ?? ruleLabel(key).toLowerCase()).join(" "));
}

function valueLabel(path: string, value: Difference["before"]): string {
  if (value === null) return "–";
  if (path === "clock") return span(Number(value));
  if (path !== "turn" && path !== "order")
    return ruleValueLabel(value).replace(/until (\d+)$/, "until round $1 of the game");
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
            <th scope="row">{pathLabel(path)}</th>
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
