import { own } from "../../core/records.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import type { Given } from "../commands.js";
import { type Deciders, encounterOf, inEncounter, nameOf, type Play } from "../play.js";
import { actorOf, findCharacter } from "../state.js";
import { incapacitated, notTheirTurn, spend } from "./actions.js";
import { moveBeside } from "./order.js";
import { endTurn, nextTurn } from "./turns.js";

// Delaying and readying: the two ways in which a combatant acts away from its place (T12).

function checkOwnTurn(play: Play, who: string): Refusal | undefined {
  const { turn, interrupts } = encounterOf(play);
  return turn === who && interrupts.length === 0 ? undefined : notTheirTurn(play.character(who));
}

/** Puts one who is delaying after `other`, and after all who chose that place before. */
function queueAfter(play: Play, who: string, other: string, now: boolean): void {
  const { waiting, queued } = encounterOf(play);
  let at = waiting.indexOf(other) + 1;
  while (queued.includes(waiting[at] ?? "") && waiting[at] !== who) at++;
  const ahead = waiting.slice(0, at);
  play.emit({ type: "turn.queued", who, ...(now && { now }) });
  moveBeside(play, who, "after", ahead.at(-1) ?? other, [
    ...ahead,
    who,
    ...waiting.slice(at).filter((id) => id !== who),
  ]);
}

/** The turn is set aside with its tapped points, and taken up again without a new tap. */
function delay(play: Play, { by, after }: Given<"delay">): Refusal | undefined {
  const { spent, waiting } = encounterOf(play);
  const refusal = incapacitated(play.character(by)) ?? checkOwnTurn(play, by);
  if (refusal) return refusal;
  const acted = Object.entries(spent).some(([who, slots]) =>
    who === by ? slots.some((slot) => slot !== "swift") : findCharacter(play.state, who)?.sheet.summoner === by,
  );
  if (acted) return refuse("no-action", `${nameOf(play, by)} has already acted this turn, and so cannot delay.`);
  if (after !== undefined && !waiting.includes(after))
    return refuse("invalid", `${nameOf(play, after)} has no turn left this round to wait for.`);
  play.emit({ type: "turn.delayed", who: by });
  if (after !== undefined) queueAfter(play, by, after, false);
  nextTurn(play);
  return undefined;
}

/** One who is delaying goes next, and keeps that place. */
function resume(play: Play, { by }: Given<"resume">): Refusal | undefined {
  const { delaying, turn } = encounterOf(play);
  if (!delaying.includes(by)) return refuse("wrong-time", `${nameOf(play, by)} is not delaying.`);
  queueAfter(play, by, turn as string, true);
  return undefined;
}

function ready(play: Play, { by, trigger, against, force }: Given<"ready">): Refusal | undefined {
  const refusal = checkOwnTurn(play, by) ?? spend(play, by, "standard", force);
  if (!refusal) play.emit({ type: "readied", who: by, trigger, ...(against?.length && { against }) });
  return refusal;
}

/** Whether it has a readied action that it could take now. */
export function canInterrupt(play: Play, who: string): boolean {
  const { encounter } = play.state;
  if (!encounter || !own(encounter.readied, who) || encounter.turn === who) return false;
  return play.character(who).status === "up" && !encounter.interrupts.some((interrupt) => interrupt.who === who);
}

export function beginInterrupt(play: Play, who: string, cast?: string): void {
  play.emit({
    type: "interrupt.began",
    who,
    trigger: own(encounterOf(play).readied, who)?.trigger ?? "",
    ...(cast && { cast }),
  });
}

export function takeReadied(play: Play, { by }: Pick<Given<"ready.act">, "by">): Refusal | undefined {
  if (!canInterrupt(play, by))
    return (
      incapacitated(play.character(by)) ??
      refuse("wrong-time", `${nameOf(play, by)} has no readied action to take now.`)
    );
  beginInterrupt(play, by);
  return undefined;
}

/** Lets this trigger go by and stays ready for the next. */
function passReadied(play: Play, { by }: Given<"ready.pass">): Refusal | undefined {
  const { interrupts, spent } = encounterOf(play);
  if (interrupts.at(-1)?.who !== by)
    return refuse("wrong-time", `Nothing is waiting on ${nameOf(play, by)}'s readied action.`);
  if (own(spent, by)) return refuse("no-action", `${nameOf(play, by)} has already acted; end the action instead.`);
  play.emit({ type: "interrupt.ended", who: by, acted: false });
  return undefined;
}

/** The one who acted moves to just before the one it interrupted. A turn it had still to take this round is gone. */
export function endInterrupt(play: Play, who: string): void {
  const { turn, waiting } = encounterOf(play);
  play.emit({ type: "interrupt.ended", who, acted: true });
  moveBeside(
    play,
    who,
    "before",
    turn as string,
    waiting.filter((id) => id !== who),
  );
}

/** Ends the readied action if one is being taken, else the turn. */
function endActing(play: Play): undefined {
  const encounter = encounterOf(play);
  if (encounter.interrupts.length > 0) {
    endInterrupt(play, actorOf(encounter) as string);
    return;
  }
  endTurn(play);
  nextTurn(play);
}

export const turnDeciders = {
  "turn.end": inEncounter(endActing),
  delay: inEncounter(delay),
  resume: inEncounter(resume),
  ready: inEncounter(ready),
  "ready.act": inEncounter(takeReadied),
  "ready.pass": inEncounter(passReadied),
} satisfies Deciders;
