import type { Character } from "../../core/character.js";
import { own } from "../../core/records.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { forbiddenBy } from "../../rules/conditions.js";
import { hpLeft } from "../../rules/scores.js";
import type { Action } from "../../systems/magic-system.js";
import type { Given } from "../commands.js";
import type { Deciders, Play } from "../play.js";
import { type ActionSlot, actorOf, type Encounter } from "../state.js";

/** A summoned creature acts on its summoner's turn. */
export function isActing(encounter: Encounter, character: Character): boolean {
  const actor = actorOf(encounter);
  if (actor === character.id) return true;
  return (
    actor === character.sheet.summoner && encounter.interrupts.length === 0 && !encounter.order.includes(character.id)
  );
}

/** As much of an encounter as says what someone may still do. */
type Moment = Pick<Encounter, "round" | "spent"> & { readonly interrupts: readonly unknown[] };

/** Why it has only one standard or move action, if that is so (T7, T12). */
function restriction(encounter: Moment, character: Character): string | undefined {
  if (encounter.interrupts.length > 0) return "A readied action is";
  if (encounter.round === 0) return "A surprise round allows";
  return character.wounds > 0 && hpLeft(character) === 0 ? "At 0 hit points there is" : undefined;
}

/** The condition that forbids this action, given what it has spent this turn (E2). */
function hindrance(character: Character, action: Action, spent: readonly ActionSlot[]): string | undefined {
  const second =
    action === "full" || ((action === "standard" || action === "move") && spent.some((slot) => slot !== "swift"));
  return (
    forbiddenBy(character, "actions") ??
    (action === "move" ? undefined : forbiddenBy(character, "standard")) ??
    (second ? forbiddenBy(character, "second action") : undefined)
  );
}

export function hindered({ sheet }: Character, by: string | undefined, what: string): Refusal | undefined {
  return by === undefined ? undefined : refuse("incapacitated", `${sheet.name} cannot ${what}: ${by}.`);
}

/** The slots that an action would use up, if they are free (T4). */
export function slotsFor(encounter: Moment, character: Character, action: Action): readonly ActionSlot[] | undefined {
  const spent = own(encounter.spent, character.id) ?? [];
  if (action === "free") return [];
  if (hindrance(character, action, spent)) return undefined;
  if (action === "swift" || action === "immediate") return spent.includes("swift") ? undefined : ["swift"];
  const standard = !spent.includes("standard");
  const move = !spent.includes("move");
  if (restriction(encounter, character))
    return standard && move && action !== "full" ? ["standard", "move"] : undefined;
  if (action === "full") return standard && move ? ["standard", "move"] : undefined;
  if (action === "move" && move) return ["move"];
  return standard ? ["standard"] : undefined;
}

export function incapacitated({ status, sheet }: Character): Refusal | undefined {
  return status === "up" ? undefined : refuse("incapacitated", `${sheet.name} is ${status}.`);
}

export function notTheirTurn({ sheet }: Character): Refusal {
  return refuse("not-your-turn", `It is not ${sheet.name}'s turn.`);
}

function noAction(encounter: Encounter, character: Character, action: Action): Refusal {
  const only = action === "swift" || action === "immediate" ? undefined : restriction(encounter, character);
  const kind = action === "full" ? "full-round" : action === "immediate" ? "swift" : action;
  return refuse(
    "no-action",
    `${character.sheet.name} has no ${kind} action left.${only ? ` ${only} one standard or move action.` : ""}`,
  );
}

export function spend(play: Play, who: string, action: Action, force = false): Refusal | undefined {
  const character = play.character(who);
  const { encounter } = play.state;
  const unable = play.kept ? undefined : incapacitated(character);
  if (unable || action === "free") return unable;
  const waived = force || play.kept;
  const spent = encounter && isActing(encounter, character) ? own(encounter.spent, who) : undefined;
  const barred = waived
    ? undefined
    : hindered(
        character,
        hindrance(character, encounter || action !== "full" ? action : "standard", spent ?? []),
        "take that action",
      );
  if (barred || !encounter) return barred;
  if (!isActing(encounter, character)) {
    if (action !== "immediate") return waived ? undefined : notTheirTurn(character);
    if (encounter.borrowed.includes(who)) return waived ? undefined : noAction(encounter, character, action);
    play.emit({ type: "swift.borrowed", who });
    return undefined;
  }
  const slots = slotsFor(encounter, character, action);
  if (!slots) return waived ? undefined : noAction(encounter, character, action);
  play.emit({ type: "action.spent", who, slots });
  return undefined;
}

/** An action that is no magic, such as an attack, so that what is left of the turn is known. */
function act(play: Play, { by, action, note, force }: Given<"act">): Refusal | undefined {
  const refusal = spend(play, by, action, force);
  if (!refusal) play.emit({ type: "acted", who: by, action, ...(note && { note }) });
  return refusal;
}

export const actionDeciders = { act } satisfies Deciders;
