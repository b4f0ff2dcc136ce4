import { layRoll, purposeIn, type Roll, type Rolls, type ServerRoll } from "../../core/dice.js";
import type { Refusal } from "../../core/refusal.js";
import type { Move } from "../../table/commands.js";
import type { Body, Spare, Step } from "../log/entry.js";
import { sparesKept } from "../log/log-state.js";
import type { Played } from "../replay/steps.js";

// Dice that leave the game wait for the act they fell for, so that nobody can fish for a better roll.

/** Targets and metamagic are left out, or changing them would be a way to fish. */
function actOf(move: Move): string {
  const { by, target, check, spell } = move as Partial<Record<"by" | "target" | "check" | "spell", string>>;
  // A check's id starts with the entry that called for it, which is another when that is undone and sent again.
  return [move.type, by ?? target ?? check?.replace(/^c\d+-/, ""), spell].filter(Boolean).join(":");
}

/** Outside a spell, one character's die (`save:ogre`) is an act of its own: several commands can call for it. */
function actOfRoll(move: Move, key: string): string {
  return "spell" in move || !key.includes(":") ? actOf(move) : `roll:${purposeIn(key).replace(/[#+].*/, "")}`;
}

function thrownIn(rolls: Rolls = {}): [string, ServerRoll][] {
  return Object.entries(rolls).filter((pair): pair is [string, ServerRoll] => pair[1].source === "server");
}

function sparesOf({ command, rolls }: Step): Spare[] {
  const byAct = new Map<string, Rolls>();
  for (const [key, roll] of thrownIn(rolls)) {
    const act = actOfRoll(command, key);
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
export function originOf({ command, rolls }: Pick<Step, "command" | "rolls">, address: number): number {
  if (!rolls || !("spell" in command)) return address;
  return thrownIn(rolls).reduce((first, [, { step }]) => Math.min(first, step), address);
}

function fellTogether(some: Rolls, others: Rolls | undefined): boolean {
  const steps = new Set(thrownIn(others).map(([, { step }]) => step));
  return thrownIn(some).some(([, { step }]) => steps.has(step));
}

/** An act's waiting dice take the place of the server's that a command has for it. Typed totals stay on top. */
function withSpare(command: Move, rolls: Rolls | undefined, [act, spare]: Spare): Rolls {
  const all: Record<string, Roll> = { ...spare };
  for (const [key, roll] of Object.entries(rolls ?? {}))
    if (roll.source !== "server" || actOfRoll(command, key) !== act) layRoll(all, key, roll);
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
      const { command, rolls: fell = {} } = played.step;
      const tried = rolls;
      for (const act of [actOf(command), ...Object.keys(fell).map((key) => actOfRoll(command, key))]) {
        const spare = asked.has(act) ? undefined : this.take(act, own, returning);
        asked.add(act);
        if (spare) rolls = withSpare(command, rolls, spare);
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
