import { abilityNames } from "../../core/abilities.js";
import { type Influence, type Sheet, unseenInfluence, type Visibility } from "../../core/character.js";
import { capitalised, count, list, signed, span } from "../../core/words.js";
import { total } from "../../core/working.js";
import type { Telling } from "../../systems/magic-system.js";
import { findSystem } from "../../systems/systems.js";
import type { Event, OwnEvent } from "../../table/events.js";
import { isSystemEvent } from "../../table/events.js";

/** What the one being told may know. */
export interface Listener {
  readonly isGm: boolean;
  /** It sent the step being told. */
  readonly isSender: boolean;
  sees(id: string): Visibility;
  name(id: string): string;
}

/** The same words for everyone who may know of the character at all. */
function plain(text: string, minor = false): Telling {
  return { text, bare: text, ...(minor && { minor }) };
}

function names(ids: readonly string[], to: Listener): string {
  return list([...new Set(ids)].filter((id) => to.sees(id) !== "hidden").map((id) => to.name(id)));
}

function aimed(ids: readonly string[], to: Listener): string {
  const known = names(ids, to);
  return known && ` on ${known}`;
}

function describe({ classes, hp }: Sheet): string {
  return [...classes.map((levels) => `${levels.class} ${levels.level}`), count(hp, "hit point")].join(", ");
}

function tellMark(mark: Influence, rounds: number | undefined, name: string, to: Listener): Telling {
  const known = !mark.secret || to.isGm || (mark.by !== undefined && to.sees(mark.by) !== "hidden");
  const bare = `${name} is under ${known ? mark.name : unseenInfluence.toLowerCase()}`;
  const changes = (mark.modifiers ?? []).map(({ amount, to: what }) => `${signed(amount)} ${capitalised(what)}`);
  if (mark.tempHp) changes.push(count(mark.tempHp, "temporary hit point"));
  const text = `${bare}${changes.length > 0 ? ` (${changes.join(", ")})` : ""}${rounds ? ` for ${span(rounds)}` : ""}.`;
  return {
    text,
    bare: `${bare}.`,
    minor: mark.by !== undefined && changes.length === 0 && to.sees(mark.by) !== "hidden",
  };
}

function tellCheck(event: Extract<OwnEvent, { type: "checked" }>, name: string, to: Listener): Telling {
  const source = to.sees(event.by ?? event.who);
  const about = event.spell && source !== "hidden" ? ` ${event.by ? "against" : "for"} ${event.spell}` : "";
  const bare = `${name} ${event.passed ? "makes" : "fails"} a ${event.name}${about}`;
  const figures = event.natural
    ? `a natural ${event.natural}`
    : `${total(event.roll)}${source === "open" ? ` against ${total(event.dc)}` : ""}`;
  return {
    text: `${bare} (${figures}).`,
    bare: `${bare}.`,
    workings: { [event.name]: event.roll, ...(source === "open" && { DC: event.dc }) },
  };
}

const statuses = { up: "is up", unconscious: "falls unconscious", dead: "is dead" } as const;

/** Events about one character, who is known not to be hidden. */
function tellOf(event: Extract<OwnEvent, { who: string }>, name: string, to: Listener): Telling | undefined {
  switch (event.type) {
    case "added": {
      const bare = `${name} ${event.sheet.summoner === undefined ? "joins the table" : "appears"}`;
      return { text: `${bare} (${describe(event.sheet)}).`, bare: `${bare}.` };
    }
    case "removed":
      return plain(`${name} leaves the table.`);
    case "edited": {
      const others = event.fields.filter((field) => field !== "visibility");
      const text = `${name}'s sheet changes: ${list(others) || "nothing"}.`;
      if (others.length === event.fields.length) return { text };
      const bare = `${name} is now ${event.sheet.visibility === "open" ? "in plain view" : event.sheet.visibility}.`;
      return { text: others.length > 0 ? `${bare} ${text}` : bare, bare };
    }
    case "damaged":
    case "healed": {
      const workings =
        to.sees(event.by ?? event.who) === "open"
          ? { [event.type === "damaged" ? "damage" : "healing"]: event.amount }
          : undefined;
      if (event.type === "healed")
        return { text: `${name} heals ${total(event.amount)}.`, bare: `${name} is healed.`, workings };
      const absorbed = event.absorbed ? `, ${total(event.amount) - event.wounds} of it from temporary hit points` : "";
      return { text: `${name} takes ${total(event.amount)} damage${absorbed}.`, bare: `${name} is hit.`, workings };
    }
    case "hp.adjusted":
      return { text: `${name}'s hit points change by ${signed(0 - event.wounds)}.` };
    case "status":
      return plain(`${name} ${statuses[event.status]}.`);
    case "knocked-out":
    case "woken":
      return plain(`${name} is ${event.type === "woken" ? "woken" : "knocked out"}.`, true);
    case "ability.damaged":
      return {
        text: `${name} ${event.amount > 0 ? "takes" : "heals"} ${Math.abs(event.amount)} ${abilityNames[event.ability]} damage.`,
      };
    case "cast.begun":
      return plain(`${name} begins to cast ${event.casting.spell}.`);
    case "cast":
      return plain(
        `${name} casts ${event.spell}${event.metamagic ? ` with ${list(event.metamagic)}` : ""}${aimed(event.targets, to)}.`,
      );
    case "cast.foiled":
      return plain(`${name}'s ${event.spell} is ${event.how}: it is paid for and does nothing.`);
    case "countering":
      return plain(`${name} answers with ${event.spell} as a counterspell.`);
    case "triggered":
      return plain(`${name}'s ${event.spell} strikes${aimed(event.targets, to).replace(" on", "")}.`);
    case "rolled":
      return {
        text: `${event.spell} rolls ${total(event.amount)} ${event.what}.`,
        workings: { [event.what]: event.amount },
      };
    case "effect.began": {
      const { effect, rounds } = event;
      const text = `${effect.spell} ${rounds ? `lasts ${span(total(rounds))}` : effect.sustained ? "is sustained" : "lasts until it is ended"}.`;
      return { text, minor: true, ...(rounds && { workings: { rounds } }) };
    }
    case "effect.left":
      return to.sees(event.target) === "hidden"
        ? undefined
        : plain(`${name}'s ${event.spell} no longer holds ${to.name(event.target)}.`, true);
    case "effect.extended":
      return {
        text: `${name}'s ${event.spell} now ends ${span(Math.abs(event.rounds))} ${event.rounds < 0 ? "sooner" : "later"}.`,
      };
    case "effect.ended":
      return plain(`${name}'s ${event.spell} ends: ${event.why}.`);
    case "marked":
      return tellMark(event.mark, event.rounds, name, to);
    case "unmarked":
      return plain(
        `${name} is free of ${event.secret && !to.isGm ? unseenInfluence.toLowerCase() : event.name}: ${event.why}.`,
      );
    case "check.due":
      return plain(`${name} has a ${event.check.name} to roll.`);
    case "checked":
      return tellCheck(event, name, to);
    case "unaffected":
      return { text: `${name} is unaffected: ${event.why}.`, bare: `${name} is unaffected.` };
    case "left-to-gm":
      return { text: `For the table to settle: ${event.text}` };
    case "initiative":
      return {
        text: `${name} has initiative ${total(event.count)}.`,
        minor: true,
        workings: { initiative: event.count },
      };
    case "turn.began":
      return plain(event.again ? `${name} acts now.` : `It is ${name}'s turn.`);
    case "turn.ended":
      return plain(`${name}'s turn ends.`, true);
    case "turn.delayed":
      return plain(`${name} delays.`);
    case "acted":
      return plain(
        `${name} takes a ${event.action === "full" ? "full-round" : event.action} action${event.note ? `: ${event.note}` : "."}`,
      );
    case "readied":
      return { text: `${name} readies an action: ${event.trigger}`, bare: `${name} readies an action.` };
    case "interrupt.began":
      return {
        text: `${name}'s readied action is set off: ${event.trigger}`,
        bare: `${name}'s readied action is set off.`,
      };
    case "interrupt.ended":
      return plain(event.acted ? `${name}'s readied action is done.` : `${name} lets it pass and stays ready.`);
    case "slain":
    case "action.spent":
    case "swift.borrowed":
    case "effect.pinned":
      return undefined;
  }
}

function tellOfTable(event: Exclude<OwnEvent, { who: string }>, to: Listener): Telling | undefined {
  switch (event.type) {
    case "time.passed":
      return { text: `Time passes: ${span(event.rounds)}.`, minor: true };
    case "rested": {
      const [resting, hours] = [names(event.targets, to), count(event.hours, "hour")];
      return { text: resting ? `${resting} rested for ${hours}.` : `Time passes: ${hours}.` };
    }
    case "rules.changed": {
      const rules = Object.entries(event.rules).map(
        ([name, value]) => `${name} is ${value === null ? "back to its default" : [value].flat().join(", ")}`,
      );
      return { text: `House rules: ${rules.join("; ") || "no change"}.` };
    }
    case "spells.defined":
      return {
        text: `The book now has ${event.spells.length > 5 ? `${event.spells.length} spells` : list(event.spells.map(({ name }) => name))} as the GM wrote.`,
      };
    case "spell.restored":
      return { text: `The GM's version of ${event.spell} is withdrawn.` };
    case "class.defined":
      return { text: `The book now has the class ${event.definition.name}.` };
    case "encounter.started": {
      const surprised = names(event.surprised ?? [], to);
      return {
        text: `An encounter begins: ${names(event.order, to) || "nobody is seen"}.${surprised && ` Surprised: ${surprised}.`}`,
      };
    }
    case "order.changed":
      return { text: `The order is ${names(event.order, to) || "unseen"}.` };
    case "round.began":
      return { text: `Round ${event.round}.` };
    case "encounter.ended":
      return { text: "The encounter ends." };
    case "noted":
      return event.secret && !to.isGm
        ? undefined
        : { text: `${event.secret ? "Private note" : "Note"}: ${event.text}` };
    case "proposed":
      return to.isGm || to.isSender
        ? { text: `${event.proposal.sheet.name} (${describe(event.proposal.sheet)}) waits for the GM's word.` }
        : undefined;
    case "proposal.closed":
      return to.isGm
        ? {
            text: `${event.proposal.sheet.name} is ${event.accepted ? "accepted" : "declined"}.`,
            minor: event.accepted,
          }
        : {
            text: `The GM ${event.accepted ? "accepts" : "declines"} a player's new character.`,
            minor: event.accepted,
          };
    case "flagged":
      return to.isGm || to.isSender
        ? { text: `Entry ${event.flag.seq} is flagged for a ruling${event.flag.note ? `: ${event.flag.note}` : "."}` }
        : undefined;
    case "flag.closed":
      return to.isGm
        ? { text: `The flag on entry ${event.flag.seq} is settled${event.note ? `: ${event.note}` : "."}` }
        : { text: `The GM has looked into entry ${event.flag.seq}.` };
    case "session.closed":
      return { text: `Session ${event.number} is closed.${event.summary ? ` ${event.summary}` : ""}` };
    case "cast.awaits":
    case "check.closed":
      return undefined;
  }
}

/** One event in words, holding nothing that the listener may not know; `undefined` if there is nothing to say. */
export function narrate(event: Event, to: Listener): (Telling & { who?: string }) | undefined {
  if (!("who" in event)) return tellOfTable(event, to);
  const { who } = event;
  const visibility = to.sees(who);
  if (visibility === "hidden") return undefined;
  const telling = isSystemEvent(event)
    ? findSystem(event.system)?.tell(event, to.name(who))
    : tellOf(event, to.name(who), to);
  if (visibility === "open") return telling && { ...telling, who };
  return telling?.bare === undefined ? undefined : { text: telling.bare, minor: telling.minor, who };
}
