import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { JobProgress } from "../ui/job-progress.js";
import { Empty, Failure } from "../ui/states.js";
import { OpenDay } from "./open-day.js";
import { PlanForm } from "./plan-form.js";
import { Results } from "./results.js";
import { cancel, run, start } from "./running.js";

function Outcome(): VNode {
  if (!run.value)
    return (
      <Empty icon="dice" title="No days played yet">
        Bots play a party through days of fights. Every set of rules meets the same encounters and the same dice.
      </Empty>
    );
  const { study, swept, progress, findings, problem } = run.value;
  if (problem !== undefined) return <Failure problem={problem} />;
  if (!findings) return <JobProgress unit="Day" progress={progress} onCancel={cancel} />;
  return (
    <>
      <Results {...{ findings, swept }} />
      <OpenDay study={study} />
    </>
  );
}

function Limits(): VNode {
  return (
    <section class="card stack">
      <h2>What bots cannot show</h2>
      <ul class="small lab-points">
        <li>
          There is no map. Range, movement, flight, cover and flanking count for nothing, and an area catches three foes
          and no friend.
        </li>
        <li>
          Bots cast only spells that manalog applies in full. They never summon, change shape, dispel, counter, overtap
          or use metamagic.
        </li>
        <li>Monsters use no gaze, aura or grapple. Nobody flees, talks or plans.</li>
        <li>So trust the difference between two sets of rules more than either one's own figures.</li>
      </ul>
    </section>
  );
}

export function Days(): VNode {
  const outcome = useRef<HTMLDivElement>(null);
  const { study, findings } = run.value ?? {};
  // The button is at the foot of a long form.
  useEffect(() => void (study && outcome.current?.scrollIntoView({ block: "nearest" })), [study, findings]);
  return (
    <div class="lab-bench">
      <PlanForm onRun={start} />
      <div class="stack">
        <div ref={outcome} class="card stack">
          <p class="unseen" role="status">
            {findings && "The days are played."}
          </p>
          <Outcome />
        </div>
        <Limits />
      </div>
    </div>
  );
}
