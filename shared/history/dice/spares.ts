import { layRoll, purposeIn, type Roll, type Rolls, type ServerRoll } from "../../core/dice.js";
import type { Refusal } from "../../core/refusal.js";
import type { Move } from "../../table/commands.js";
import type { Body, Spare, Step } from "../log/entry.js";
import { sparesKept } from "../log/log-state.js";
import type { Played } from "../replay/steps.js";

// Dice that leave the game wait for the act they fell for, so that nobody can fish for a better roll.

/** A spell that had to wait, for a check or a readied action, comes off in the step of some other command. */
function castIn({ events }: Step): string | undefined {
  for (const event of events) if (event.type === "cast" && "spell" in event) return `cast:${event.who}:${event.spell}`;
  return undefined;
}

function isWaiting({ events }: Step): boolean {
  const has = (wanted: string): boolean => events.some(({ type }) => type === wanted);
  return has("cast.begun") && !has("cast") && !has("cast.foiled");
}

/** Targets and metamagic are left out, or changing them would be a way to fish. */
function actOf(step: Step): string {
  const { type, by, target, spell } = step.command as Partial<Record<"type" | "by" | "target" | "spell", string>>;
  const act = [isWaiting(step) ? "begin" : type, by ?? target, spell].filter(Boolean).join(":");
  return spell === undefined ? (castIn(step) ?? act) : act;
}

function isConcentration(key: string): boolean {
  return key.startsWith("concentration:");
}

/**
 * Tells which act each of a step's rolls fell for. One character's die (`save:ogre`) is an act of its own, since several
 * commands can call for it, unless it is thrown against a spell as that comes off.
 */
function actsIn(step: Step): (key: string) => string {
  const [act, isSpell] = [actOf(step), "spell" in step.command || castIn(step) !== undefined];
  return (key) =>
    isConcentration(key) || (!isSpell && key.includes(":")) ? `roll:${purposeIn(key).replace(/[#+].*/, "")}` : act;
}

function thrownIn(rolls: Rolls = {}): [string, ServerRoll][] {
  return Object.entries(rolls).filter((pair): pair is [string, ServerRoll] => pair[1].source === "server");
}

function sparesOf(step: Step): Spare[] {
  const [byAct, actFor] = [new Map<string, Rolls>(), actsIn(step)];
  for (const [key, roll] of thrownIn(step.rolls)) {
    const act = actFor(key);
    byAct.set(act, { ...byAct.get(act), [key]: roll });
  }
  return [...byAct];
}

/** The dice that a command takes over from the one it replaces. A spell's are of no use to what is not one. */
export function rollsPassedOn({ command, rolls }: Step, to: Move): Rolls | undefined {
  if (!rolls || "spell" in to || to.type === command.type) return rolls;
  return Object.fromEntries(Object.entries(rolls).filter(([, { source }]) => source !== "server"));
}

/** The step that new dice are thrown for. A spell's all come from where its first fell, however it is aimed since. */
export function throwAddressOf({ command, rolls }: Pick<Step, "command" | "rolls">, address: number): number {
  if (!rolls || !("spell" in command)) return address;
  const steps = thrownIn(rolls).flatMap(([key, { step }]) => (isConcentration(key) ? [] : step));
  return steps.length > 0 ? Math.min(...steps) : address;
}

function fellTogether(some: Rolls, others: Rolls | undefined): boolean {
  const steps = new Set(thrownIn(others).map(([, { step }]) => step));
  return thrownIn(some).some(([, { step }]) => steps.has(step));
}

/** An act's waiting dice take the place of the server's that a command has for it. Typed totals stay on top. */
function withSpare(actFor: (key: string) => string, rolls: Rolls | undefined, [act, spare]: Spare): Rolls {
  const all: Record<string, Roll> = { ...spare };
  for (const [key, roll] of Object.entries(rolls ?? {}))
    if (roll.source !== "server" || actFor(key) !== act) layRoll(all, key, roll);
  return all;
}

/** The dice that wait, as one entry takes from them and adds to them. */
export class SpareDice {
  private readonly older: Spare[];
  /** The next to be taken is last. */
  private readonly added: Spare[] = [];
  private readonly reclaimed: string[] = [];

  constructor(waiting: readonly Spare[]) {
    this.older = [...waiting];
  }

  /** What the entry records. */
  get changes(): Pick<Body, "spared" | "reclaimed"> {
    const { added, reclaimed } = this;
    return { ...(added.length > 0 && { spared: added }), ...(reclaimed.length > 0 && { reclaimed }) };
  }

  /** Steps come in the game's order, and the earliest one's dice are the first to be taken again. */
  release(step: Step | null | undefined): void {
    if (step && this.added.length < sparesKept) this.added.unshift(...sparesOf(step));
  }

  /** For a step that comes back just as it was. */
  restore(step: Step | null | undefined): void {
    for (const [act, rolls] of step ? sparesOf(step) : []) this.take(act, rolls, true);
  }

  /**
   * Decides a command with the dice that wait for it. Only once it is decided are its acts known by their proper names.
   * One that is `returning` to the game takes no dice but its own.
   */
  play(decide: (rolls: Rolls | undefined) => Played | Refusal, own?: Rolls, returning = false): Played | Refusal {
    const asked = new Set<string>();
    for (let rolls = own; ; ) {
      const played = decide(rolls);
      if (!played.ok || this.older.length + this.added.length === 0) return played;
      const [tried, actFor, main] = [rolls, actsIn(played.step), actOf(played.step)];
      for (const act of [
        ...Object.keys(played.step.rolls ?? {})
          .map(actFor)
          .filter((act) => act !== main),
        main,
      ]) {
        // A check's own die says whether the spell comes off at all, so it is tried before the spell's are taken.
        if (asked.has(act) || (act === main && rolls !== tried)) continue;
        asked.add(act);
        const spare = this.take(act, own, returning);
        if (spare) rolls = withSpare(actFor, rolls, spare);
      }
      if (rolls === tried) return played;
    }
  }

  private take(act: string, own: Rolls | undefined, onlyOwn: boolean): Spare | undefined {
    const waiting = [...this.older, ...this.added].filter(([other]) => other === act);
    const spare = waiting.findLast(([, rolls]) => fellTogether(rolls, own)) ?? (onlyOwn ? undefined : waiting.at(-1));
    if (!spare) return undefined;
    // The log can take back only an act's newest dice, so those above these are taken and set aside again.
    const lifted = this.older.includes(spare) ? waiting.slice(waiting.indexOf(spare)) : [];
    for (const other of lifted.filter((one) => this.older.includes(one)).reverse()) {
      this.older.splice(this.older.indexOf(other), 1);
      this.reclaimed.push(act);
      this.added.unshift(other);
    }
    this.added.splice(this.added.indexOf(spare), 1);
    return spare;
  }
}
