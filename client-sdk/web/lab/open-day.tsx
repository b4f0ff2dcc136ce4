import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Study } from "../../../shared/lab/days/study.js";
import { nameLengthMax } from "../../../shared/protocol/seats.js";
import { takeSeat } from "../../api/take-seat.js";
import { ManalogError } from "../../error.js";
import type { JobOptions } from "../../index.js";
import { replayLink } from "../gm/desk-tab.js";
import { table } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { Form, NumberField, SelectField } from "../ui/fields.js";
import { Job } from "../ui/job.js";
import { askLab, outwaitingLimits } from "./asking.js";

/** Plays a day at a new, private table, and gives its GM's link. */
async function tableOf(
  study: Study,
  day: number,
  ruleSet: number,
  { signal, onProgress }: Required<JobOptions>,
): Promise<string> {
  const commands = await askLab({ kind: "day", study, day, ruleSet }, { signal });
  const name = `Lab day ${day}, ${study.ruleSets[ruleSet]?.name}`.slice(0, nameLengthMax);
  const { links } = await table().fork({ seq: 0, name });
  const gm = await takeSeat(links.gm);
  try {
    for (const [done, command] of commands.entries()) {
      if (signal.aborted) break;
      onProgress({ done, total: commands.length });
      // A long day has more commands than a link may send at one go.
      await outwaitingLimits(async () => {
        const reply = await gm.send(command);
        if (!reply.ok)
          throw new ManalogError(reply.code, `Entry ${done + 1} of that day was refused. ${reply.message}`);
      });
    }
  } finally {
    await gm.leave();
  }
  return links.gm;
}

function open(study: Study, day: number, ruleSet: number): void {
  openDialog((close) => (
    <Dialog title={`Day ${day} as a table`} onClose={close}>
      <Job work={(options) => tableOf(study, day, ruleSet, options)} onCancel={close}>
        {(gmLink) => (
          <>
            <p>The day is ready, at a private table of its own. It is also in the host's list of tables.</p>
            <div class="actions">
              <a class="button primary" href={replayLink(gmLink)} target="_blank" rel="noreferrer">
                Open its replay in a new tab
              </a>
            </div>
          </>
        )}
      </Job>
    </Dialog>
  ));
}

export function OpenDay({ study }: { readonly study: Study }): VNode {
  const [day, setDay] = useState<number | undefined>(1);
  const [ruleSet, setRuleSet] = useState("0");
  const options = study.ruleSets.map(({ name }, at) => ({ value: String(at), label: name }));
  return (
    <Form class="lab-day" onSubmit={() => open(study, day ?? 1, Number(ruleSet))}>
      <NumberField required label="Day to watch" min={1} max={study.days} value={day} onChange={setDay} />
      {options.length > 1 && <SelectField label="Under" options={options} value={ruleSet} onChange={setRuleSet} />}
      <Button type="submit" icon="eye">
        Open as a table
      </Button>
    </Form>
  );
}
