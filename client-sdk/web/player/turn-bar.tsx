import type { VNode } from "preact";
import { holds } from "../../../shared/history/seat.js";
import { momentOf, whoseTurn } from "../session/moment.js";
import { nameIn, useScene } from "../session/scene.js";
import { send } from "../session/session.js";
import { Button } from "../ui/button.js";
import { classes } from "../ui/classes.js";
import { openDialog } from "../ui/dialog.js";
import { ActionsLeft } from "../ui/gauges.js";
import { lazy } from "../ui/loaded.js";
import { endTurn } from "./end-turn.js";

const Counter = lazy(async () => (await import("./counter.js")).Counter, { soon: true });

/** What a character who is delaying, or has readied an action, can do out of turn. */
function OutOfTurn({ id: by }: { readonly id: string }): VNode | null {
  const { view, live } = useScene();
  const { encounter, castings, justCast } = view;
  if (!encounter) return null;
  const interrupting = encounter.interrupted && encounter.acting === by;
  const readied = Object.hasOwn(encounter.readied, by) && encounter.turn !== by && !interrupting;
  const delaying = encounter.delaying.includes(by);
  if (!interrupting && !readied && !delaying) return null;
  const inTheAir = castings.at(-1) ?? justCast;
  const mayCounter = !delaying && inTheAir && inTheAir.by !== by && view.characters[by]?.system !== "none";
  return (
    <div class="row turn-offers">
      {mayCounter && (
        <Button
          kind="primary"
          disabled={!live}
          onClick={() => openDialog((close) => <Counter by={by} against={inTheAir.spell} close={close} />)}
        >
          Counter {inTheAir.spell}
        </Button>
      )}
      {interrupting && (
        <Button disabled={!live} onClick={() => send({ type: "ready.pass", by })}>
          Let it pass
        </Button>
      )}
      {readied && (
        <Button disabled={!live} onClick={() => send({ type: "ready.act", by })}>
          Take {nameIn(view, by)}'s readied action
        </Button>
      )}
      {delaying && (
        <Button disabled={!live} onClick={() => send({ type: "resume", by })}>
          {nameIn(view, by)} goes next
        </Button>
      )}
    </div>
  );
}

export function TurnBar({ mine }: { readonly mine: readonly string[] }): VNode {
  const { view, sight, seat, live } = useScene();
  const { encounter } = view;
  if (!encounter) {
    return <p class="turn-bar small muted">{momentOf(view)} · Act when you like</p>;
  }
  const { acting, next, interrupted, actions } = encounter;
  const own = acting !== null && holds(sight, seat, acting) ? acting : undefined;
  const what = interrupted ? "readied action" : "turn";
  const whose = own ? `Your ${what}${mine.length > 1 ? `, ${nameIn(view, own)}` : ""}` : whoseTurn(view);
  const following = next && (holds(sight, seat, next) ? "You are next" : `Next: ${nameIn(view, next)}`);
  return (
    <div class={classes("turn-bar", own && "own")}>
      <div class="grow">
        <p>
          <b class="turn-whose">{whose}</b> <span class="small muted">{momentOf(view)}</span>
        </p>
        {own && actions ? (
          <ActionsLeft actions={actions} />
        ) : (
          <p class="small muted">{following || "Last in the round"}</p>
        )}
      </div>
      {own && (
        <Button kind={interrupted ? "plain" : "primary"} disabled={!live} onClick={() => endTurn(own)}>
          {interrupted ? "Done" : "End turn"}
        </Button>
      )}
      {mine.map((id) => (
        <OutOfTurn key={id} id={id} />
      ))}
    </div>
  );
}
