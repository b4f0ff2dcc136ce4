import type { VNode } from "preact";
import { capitalised } from "../../../shared/core/words.js";
import { readings } from "../../../shared/table/homebrew/readings.js";
import type { Path } from "../../../shared/view/sheet/explain.js";
import { explain } from "../../../shared/view/sheet/explain.js";
import type { Explanation } from "../../../shared/view/sheet/explanation.js";
import { useForgettings } from "../session/forgetting.js";
import type { Seen } from "../session/scene.js";
import { table } from "../session/session.js";
import { Dialog } from "./dialog.js";
import { Loaded, useLoad } from "./loaded.js";
import { Badge, Note } from "./states.js";

/** Sustain comes in halves, which the rules write as ½. */
export function amountText(amount: number): string {
  return String(amount)
    .replace(/(\b0)?\.5$/, "½")
    .replace("-", "−");
}

const bases = {
  text: { tone: "neutral", name: "rule" },
  reading: { tone: "mind", name: "reading" },
  house: { tone: "accent", name: "house rule" },
} as const;

/** A sum step by step, each with the rule behind it. */
function Working({ explanation: { steps, value } }: { readonly explanation: Explanation }): VNode {
  const read = readings.filter(({ rule }) => steps.some((step) => step.basis === "reading" && step.rule === rule));
  return (
    <>
      <table class="working">
        <thead class="unseen">
          <tr>
            <th>Amount</th>
            <th>For</th>
            <th>Basis</th>
          </tr>
        </thead>
        <tbody>
          {steps.map(({ amount, label, rule, basis }, index) => (
            <tr key={index}>
              <td class="working-amount">{(index > 0 && amount >= 0 ? "+" : "") + amountText(amount)}</td>
              <td>{label}</td>
              <td class="working-rule">
                <Badge tone={bases[basis].tone}>{`${bases[basis].name} ${rule}`}</Badge>
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <td class="working-amount">{amountText(value)}</td>
            <td colSpan={2}>in all</td>
          </tr>
        </tfoot>
      </table>
      {read.length > 0 && (
        <details class="fold">
          <summary>Where the rules leave a gap</summary>
          <div class="stack tight">
            {read.map(({ rule, reading, why }) => (
              <Note key={reading} tone="mind">
                <b>{rule}.</b> {reading} {why}
              </Note>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

const tracedShown = 8;

function Trace({ path, seen: { sight, as, history } }: { readonly path: Path; readonly seen: Seen }): VNode {
  const load = useLoad(
    () => table().ask({ type: "trace", path, to: sight.seq, limit: tracedShown, history, as }),
    [useForgettings()],
  );
  const figure = (amount: number | null): string => (amount === null ? "–" : amountText(amount));
  return (
    <Loaded load={load}>
      {({ changes }) => (
        <ol class="stack small">
          {changes.length === 0 && <li class="muted">No recent entry has changed it.</li>}
          {changes.slice(0, tracedShown).map(({ seq, before, after, text }) => (
            <li key={seq}>
              <b>
                {figure(before)} → {figure(after)}
              </b>{" "}
              <span class="muted">in entry {seq}</span>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}

interface WorkingDialogProps {
  readonly seen: Seen;
  readonly path?: Path;
  readonly explanation?: Explanation;
  readonly label: string;
  readonly close: () => void;
}

export function WorkingDialog({ seen, path, explanation, label, close }: WorkingDialogProps): VNode {
  const working = explanation ?? (path === undefined ? undefined : explain(seen.sight, path));
  return (
    <Dialog title={capitalised(label)} onClose={close}>
      {working && <Working explanation={working} />}
      {path && (
        <>
          <h3>What made it so</h3>
          <Trace path={path} seen={seen} />
        </>
      )}
    </Dialog>
  );
}
