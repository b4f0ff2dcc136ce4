import { limits, overLimit } from "../core/limits.js";
import { type Refusal, refuse } from "../core/refusal.js";
import { term } from "../core/working.js";
import { systems } from "../systems/systems.js";
import { cast } from "./casting/casting.js";
import { counter, disrupt } from "./casting/counterspells.js";
import { trigger } from "./casting/impact.js";
import { advanceCastings } from "./casting/releasing.js";
import { callConcentration, callSave, rollChecks } from "./checks/checks.js";
import { type Given, type Move, namedIn, type SystemCommand, type TableCommand, typeOfShape } from "./commands.js";
import { Deciding, type Occasion } from "./deciding.js";
import { hangCondition } from "./effects/buffs.js";
import { dismiss, endByWord } from "./effects/effects.js";
import { act } from "./encounter/actions.js";
import { delay, endActing, passReadied, ready, resume, takeReadied } from "./encounter/initiative-actions.js";
import { join, leave, setOrder, startEncounter } from "./encounter/order.js";
import { endEncounter } from "./encounter/turns.js";
import type { Event } from "./events.js";
import { closeStep } from "./evolve.js";
import { adjust } from "./health/adjust.js";
import { changeAbilityDamage, damage, heal, knockOutOrWake } from "./health/vitals.js";
import { defineClass, defineSpells, restoreSpell, setRules } from "./homebrew/homebrew.js";
import { type Play, unknownCharacter } from "./play.js";
import { closeSession, flag, note, resolveFlag } from "./remarks/remarks.js";
import { add, answerProposal, duplicate, edit, propose, remove } from "./roster/roster.js";
import { findCharacter, type TableState } from "./state.js";
import { rest, wait } from "./time/clock.js";

/** Raise this whenever a change to the rules or the catalogue could make a command come out differently. */
export const engineVersion = 1;

export interface Decision {
  readonly ok: true;
  /** The command with its names resolved. */
  readonly move: Move;
  readonly events: readonly Event[];
  /** What folding the events gives. */
  readonly state: TableState;
}

type Rule<Of> = (play: Play, move: Of) => Refusal | undefined;

export const noEncounter = refuse("wrong-time", "No encounter is running.");

function inEncounter<Of>(rule: Rule<Of>): Rule<Of> {
  return (play, move) => (play.inEncounter ? rule(play, move) : noEncounter);
}

const tableRules: { readonly [Type in TableCommand["type"]]: Rule<Given<Type>> } = {
  "table.rules": setRules,
  "spell.define": defineSpells,
  "spell.restore": restoreSpell,
  "class.define": defineClass,
  "character.add": add,
  "character.edit": edit,
  "character.duplicate": duplicate,
  "character.remove": remove,
  "character.propose": propose,
  "character.accept": answerProposal,
  "character.decline": answerProposal,
  "encounter.start": startEncounter,
  "encounter.order": inEncounter(setOrder),
  "encounter.join": inEncounter(join),
  "encounter.leave": inEncounter(leave),
  "encounter.end": inEncounter(endEncounter),
  "turn.end": inEncounter(endActing),
  delay: inEncounter(delay),
  resume: inEncounter(resume),
  ready: inEncounter(ready),
  "ready.act": inEncounter(takeReadied),
  "ready.pass": inEncounter(passReadied),
  act,
  cast,
  dismiss,
  trigger,
  counter,
  disrupt,
  damage: (play, { target, amount }) => void damage(play, target, [term(amount, "dealt by the GM", "T7")]),
  heal: (play, { target, amount }) => void heal(play, target, [term(amount, "given by the GM", "T7")]),
  "ability.damage": changeAbilityDamage,
  "ability.heal": changeAbilityDamage,
  knockout: knockOutOrWake,
  wake: knockOutOrWake,
  concentrate: callConcentration,
  save: callSave,
  "check.roll": rollChecks,
  "condition.add": hangCondition,
  "effect.end": endByWord,
  adjust,
  wait,
  rest,
  note,
  flag,
  "flag.resolve": resolveFlag,
  "session.close": closeSession,
};

const systemRules = systems.flatMap((system) =>
  system.commands.map((command): [string, Rule<SystemCommand>] => [
    typeOfShape(command.shape),
    (play, move) => {
      const { sheet } = play.character(move.by);
      return sheet.system === system.id
        ? command.decide(play, move)
        : refuse("invalid", `${move.type} belongs to ${system.name}, which ${sheet.name} does not use.`);
    },
  ]),
);

const rules = new Map([...Object.entries(tableRules), ...systemRules] as [string, Rule<Move>][]);

/** Judges one command. It changes nothing: the new state is for the caller to adopt once the events are stored. */
export function decide(state: TableState, move: Move, occasion: Occasion): Decision | Refusal {
  const stranger = namedIn(move).find((id) => !findCharacter(state, id));
  if (stranger !== undefined) return unknownCharacter(stranger);
  const play = new Deciding(state, move, occasion);
  const refusal = (rules.get(move.type) as Rule<Move>)(play, move);
  if (refusal) return refusal;
  if (play.state.castings.length > 0) advanceCastings(play);
  return (
    play.dice.misfit ??
    overLimit(play.state.checks.length, limits.dueChecks, "checks waiting for dice") ?? {
      ok: true,
      move: play.move,
      events: play.events,
      state: closeStep(state, play.state),
    }
  );
}
