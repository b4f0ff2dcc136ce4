import type { VNode } from "preact";
import { own } from "../../../shared/core/records.js";
import { holds } from "../../../shared/history/seat.js";
import { isActing } from "../../../shared/table/encounter/actions.js";
import { actionsOf, type EncounterView, encounterFrom } from "../../../shared/view/sheet/view.js";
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

/** A summoned creature has actions of its own, in its summoner's turn. */
function Pips({ shown = "", actions }: { shown?: string; actions: NonNullable<EncounterView["actions"]> }): VNode {
  const { view, sight } = useScene();
  const creature = own(sight.characters, shown);
  const { encounter } = sight;
  if (!creature || !encounter || shown === view.encounter?.acting || !isActing(encounterFrom(encounter), creature))
    return <ActionsLeft actions={actions} />;
  return (
    <div class="row">
      <span class="small">{creature.sheet.name}:</span>
      <ActionsLeft of={shown} actions={actionsOf(creature, encounter) ?? actions} />
    </div>
  );
}

interface TurnBarProps {
  readonly mine: readonly string[];
  /** The character on the screen. */
  readonly shown: string | undefined;
}

export function TurnBar({ mine, shown }: TurnBarProps): VNode {
  const { view, sight, seat, live } = useScene();
  const { encounter } = view;
  if (!encounter) {
    return <p class="turn-bar small muted">{momentOf(view)} · Act when you like</p>;
  }
  const { acting, next, interrupted, actions } = encounter;
  const ours = acting !== null && holds(sight, seat, acting) ? acting : undefined;
  const what = interrupted ? "readied action" : "turn";
  const whose = ours ? `Your ${what}${mine.length > 1 ? `, ${nameIn(view, ours)}` : ""}` : whoseTurn(view);
  const following = next && (holds(sight, seat, next) ? "You are next" : `Next: ${nameIn(view, next)}`);
  return (
    <div class={classes("turn-bar", ours && "own")}>
      <div class="grow">
        <p>
          <b class="turn-whose">{whose}</b> <span class="small muted">{momentOf(view)}</span>
        </p>
        {ours && actions ? (
          <Pips shown={shown} actions={actions} />
        ) : (
          <p class="small muted">{following || "Last in the round"}</p>
        )}
      </div>
      {ours && (
        <Button kind={interrupted ? "plain" : "primary"} disabled={!live} onClick={() => endTurn(ours)}>
          {interrupted ? "Done" : "End turn"}
        </Button>
      )}
      {mine.map((id) => (
        <OutOfTurn key={id} id={id} />
      ))}
    </div>
  );
}
