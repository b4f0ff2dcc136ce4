import type { VNode } from "preact";
import { count, span } from "../../../shared/core/words.js";
import type { Recap } from "../../../shared/view/reports/recap.js";
import { countsLine } from "../../../shared/view/reports/spell-counts.js";
import { Button } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { type Load, Loaded, useLoad } from "../ui/loaded.js";
import { remembered } from "../ui/remembered.js";
import { useForgettings } from "./forgetting.js";
import { seat, table, view } from "./session.js";
import "./recap.css";

export function useRecap(): Load<{ readonly recap: Recap | null }> {
  return useLoad(() => table().ask({ type: "recap" }), [view.value.session.closedAt, useForgettings()]);
}

/** The session in a few lines. */
export function RecapBrief({ recap: { summary, encounters, rounds, casters } }: { readonly recap: Recap }): VNode {
  return (
    <>
      {summary && <blockquote class="recap-summary">{summary}</blockquote>}
      <p class="muted">
        {count(encounters, "encounter")} in {span(rounds)}.
      </p>
      <dl class="stack">
        {casters.map(({ id, name, spells }) => (
          <div key={id}>
            <dt class="recap-caster">{name}</dt>
            <dd class="muted">{countsLine(spells)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function RecapDialog({ close }: { readonly close: () => void }): VNode {
  const load = useRecap();
  return (
    <Dialog title={`Last time, in session ${view.value.session.number - 1}`} onClose={close}>
      <Loaded load={load}>
        {({ recap }) =>
          recap && (
            <>
              <RecapBrief recap={recap} />
              {recap.highlights.length > 0 && (
                <details class="fold">
                  <summary>As it happened</summary>
                  <ol class="stack tight small">
                    {recap.highlights.map(({ text }, index) => (
                      <li key={index}>{text}</li>
                    ))}
                  </ol>
                  {recap.omitted && <p class="muted small">The log has {count(recap.omitted, "more highlight")}.</p>}
                </details>
              )}
            </>
          )
        }
      </Loaded>
      <div class="actions">
        <Button kind="primary" onClick={close} autofocus>
          To the table
        </Button>
      </div>
    </Dialog>
  );
}

export function openRecap(): void {
  openDialog((close) => <RecapDialog close={close} />);
}

/** Once for each closed session, seat and device. */
export function openUnreadRecap(): void {
  const read = remembered(`recap.${table().id}.${seat.value.id}`, 0);
  const { closedAt } = view.value.session;
  if (closedAt === 0 || read.value === closedAt) return;
  read.value = closedAt;
  openRecap();
}
