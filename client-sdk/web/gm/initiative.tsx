import type { VNode } from "preact";
import { span } from "../../../shared/core/words.js";
import type { EncounterView } from "../../../shared/view/sheet/view.js";
import { ask } from "../forms/ask.js";
import { nameIn } from "../session/scene.js";
import { send, view } from "../session/session.js";
import { Button } from "../ui/button.js";
import { ActionsLeft } from "../ui/gauges.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/states.js";
import { nextTurn, startOrEndEncounter } from "./deeds.js";
import { Order } from "./order.js";

function SpellInTheAir(): VNode | null {
  const { castings, justCast } = view.value;
  const cast = castings.at(-1) ?? justCast;
  if (!cast) return null;
  return (
    <div class="desk-in-the-air">
      <Note tone="mana" icon="spark">
        <div class="stack tight">
          <p>
            {nameIn(view.value, cast.by)} {castings.length > 0 ? "is casting" : "has just cast"} {cast.spell}.
          </p>
          <div class="row">
            <Button
              small
              onClick={() =>
                ask({
                  type: "counter",
                  by: view.value.encounter?.interrupted ? view.value.encounter.acting : undefined,
                })
              }
            >
              Counter
            </Button>
            <Button small onClick={() => ask({ type: "disrupt" })}>
              Disrupt
            </Button>
          </div>
        </div>
      </Note>
    </div>
  );
}

function Turn({ encounter: { acting, actions, interrupted } }: { readonly encounter: EncounterView }): VNode {
  const by = acting ?? "";
  return (
    <div class="stack">
      <div>
        <p>
          <b>{nameIn(view.value, acting)}</b>
          {interrupted ? "'s readied action" : "'s turn"}
        </p>
        {actions && <ActionsLeft actions={actions} />}
      </div>
      <Button kind="primary" icon="next" onClick={nextTurn}>
        {interrupted ? "End the action" : "Next turn"}
      </Button>
      <div class="row desk-even">
        <Button small onClick={() => ask({ type: "act", by, action: "standard" })}>
          Act
        </Button>
        {interrupted ? (
          <Button small onClick={() => send({ type: "ready.pass", by })}>
            Let it go by
          </Button>
        ) : (
          <>
            <Button small onClick={() => ask({ type: "delay", by })}>
              Delay
            </Button>
            <Button small onClick={() => ask({ type: "ready", by })}>
              Ready
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

const pauses = { "1 round": 1, "1 minute": 10, "10 minutes": 100, "1 hour": 600 };

function Exploring(): VNode {
  const { characters, rules, session } = view.value;
  const night = Number(rules.longRestHours ?? 8);
  return (
    <>
      <Button kind="primary" icon="sword" disabled={Object.keys(characters).length === 0} onClick={startOrEndEncounter}>
        Start an encounter
      </Button>
      <h3 class="eyebrow">Let time pass</h3>
      <div class="desk-pairs">
        {Object.entries(pauses).map(([name, rounds]) => (
          <Button key={name} small onClick={() => send({ type: "wait", rounds })}>
            {name}
          </Button>
        ))}
        <Button small icon="clock" onClick={() => ask({ type: "wait" })}>
          Other
        </Button>
        <Button small icon="moon" onClick={() => ask({ type: "rest", hours: night })}>
          Rest
        </Button>
      </div>
      <Button small kind="quiet" icon="archive" onClick={() => ask({ type: "session.close" })}>
        Close session {session.number}
      </Button>
    </>
  );
}

/** The clock and, in an encounter, the turn and the order. */
export function Initiative(): VNode {
  const { encounter, clock } = view.value;
  return (
    <section class="card stack" aria-labelledby="desk-initiative">
      <div>
        <h2 id="desk-initiative">
          {encounter ? (encounter.surprise ? "Surprise round" : `Round ${encounter.round}`) : "Exploring"}
        </h2>
        <p class="small muted">
          <Icon name="clock" /> <span class="unseen">Game time: </span>
          {span(clock)}
        </p>
      </div>
      {encounter ? (
        <>
          <Turn encounter={encounter} />
          <Order encounter={encounter} />
          <div class="row desk-even">
            <Button small icon="plus" onClick={() => ask({ type: "encounter.join" })}>
              Join
            </Button>
            <Button small onClick={startOrEndEncounter}>
              End encounter
            </Button>
          </div>
        </>
      ) : (
        <Exploring />
      )}
      <SpellInTheAir />
    </section>
  );
}
