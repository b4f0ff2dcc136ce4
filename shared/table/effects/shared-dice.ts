import { abilityNames } from "../../core/abilities.js";
import type { Cause } from "../../core/character.js";
import { type Formula, hasDice } from "../../core/formula.js";
import type { Element, Operation, Stage } from "../../core/operations.js";
import { flatMapped, mapped } from "../../core/records.js";
import { term, type Working } from "../../core/working.js";
import { fitsCause, passes } from "../../rules/tests.js";
import { rollAmount } from "../casting/amounts.js";
import type { Play } from "../play.js";
import { findCharacter, type Progress } from "../state.js";

/** A roll that an operation calls for: its formula, its name in `rolls`, and what it is for in words. */
type Call = readonly [formula: Formula, purpose: string, what: string];

/** The one formula of an element that may hold dice. */
export function callOfElement(element: Element): Call | undefined {
  if ("pool" in element && element.pool !== undefined)
    return [element.pool, "amount", element.type === "images" ? "decoys" : "in all"];
  if (element.type === "modify") return [element.amount, "buff", `to ${element.to}`];
  if (element.type === "tempHp") return [element.amount, "buff", "temporary hit points"];
  return "amount" in element && element.amount !== undefined
    ? [element.amount, "amount", element.type === "negativeLevels" ? "negative levels" : "in all"]
    : undefined;
}

export function callsOf(operation: Operation): Call[] {
  switch (operation.type) {
    case "damage":
      return [[operation.amount, "damage", `${operation.energy === "chosen" ? "energy" : operation.energy} damage`]];
    case "heal":
      return [[operation.amount, "heal", "healing"]];
    case "sap":
    case "restore": {
      const { amount, ability = "chosen" } = operation;
      return amount === undefined
        ? []
        : [[amount, "amount", `points of ${ability === "chosen" ? "a score" : abilityNames[ability]}`]];
    }
    case "grant": {
      const calls = mapped(operation.elements, callOfElement).filter((call) => call !== undefined);
      return operation.for === undefined || operation.each
        ? calls
        : [...calls, [operation.for, "duration", `${operation.unit ?? "rounds"}`]];
    }
    default:
      return [];
  }
}

interface Rolled {
  readonly amount: Working;
  told: boolean;
}

/** The dice of one cast. Each amount is rolled once, however many targets take it (T8), and told when it is first used. */
export class SharedDice {
  private readonly rolled = new Map<string, Rolled>();

  constructor(
    private readonly play: Play,
    private readonly cause: Cause,
    private readonly stages: readonly Stage[],
    rolled?: Readonly<Record<string, Working>>,
  ) {
    if (rolled) for (const [key, amount] of Object.entries(rolled)) this.rolled.set(key, { amount, told: true });
  }

  /** Throws all that a stage may need, so that its dice have the same names whichever way the save goes. */
  throwFor({ do: operations }: Stage): void {
    for (const operation of operations) for (const call of callsOf(operation)) if (hasDice(call[0])) this.roll(call);
    for (const operation of operations)
      if (operation.type === "damage" && operation.on !== "saved")
        for (const call of callsOf(operation)) this.take(...call);
  }

  throwAhead({ cause, who, stages }: Progress): Record<string, Working> {
    const situation = {
      cause,
      target: this.play.character(who),
      clock: this.play.state.clock,
      previous: "failed",
    } as const;
    for (const stage of stages.filter((each) => passes(each.if, situation))) {
      const operations = stage.do.filter((operation) => passes(operation.if, situation));
      this.throwFor({ do: operations });
      for (const call of operations.filter(({ on }) => on !== "saved").flatMap(callsOf)) this.take(...call);
    }
    return Object.fromEntries([...this.rolled].map(([key, { amount }]) => [key, amount]));
  }

  tellBare(): void {
    const operations = flatMapped(this.stages, (stage) => (fitsCause(stage.if, this.cause) ? stage.do : []));
    const first = operations.find(
      (step) => (step.type === "damage" || step.type === "heal") && fitsCause(step.if, this.cause) && !step.if?.roll,
    );
    for (const call of first ? callsOf(first) : []) this.take(...call);
  }

  take(formula: Formula, purpose: string, what: string): Working {
    const { by, name } = this.cause;
    if (by === undefined && typeof formula === "number")
      return [term(formula, purpose === "damage" ? "dealt by the GM" : "fixed", "T7")];
    const isHitPoints = purpose === "damage" || purpose === "heal";
    if (!isHitPoints && !hasDice(formula)) return rollAmount(this.play.dice, formula, this.cause, purpose);
    const roll = this.roll([formula, purpose, what]);
    if (!roll.told && by !== undefined && findCharacter(this.play.state, by))
      this.play.emit({ type: "rolled", who: by, spell: name, what, amount: roll.amount });
    roll.told = true;
    return roll.amount;
  }

  private roll(call: Call): Rolled {
    const key = keyOf(call);
    const known = this.rolled.get(key);
    if (known) return known;
    const [formula, purpose] = call;
    const { casterLevel, magic } = this.cause;
    // Metamagic changes amounts, not lengths.
    const metamagic = purpose === "duration" ? undefined : magic?.metamagic;
    const amount = rollAmount(this.play.dice, formula, { casterLevel, metamagic }, this.nameFor(call));
    const roll = { amount, told: false };
    this.rolled.set(key, roll);
    return roll;
  }

  /** A cure's dice are one roll whether they heal or harm, and may fairly be typed in under either name. */
  private nameFor([formula, purpose]: Call): string {
    if (purpose !== "damage" && purpose !== "heal") return purpose;
    const names: string[] = [];
    for (const stage of this.stages)
      for (const step of stage.do)
        if ((step.type === "damage" || step.type === "heal") && step.amount === formula) names.push(step.type);
    return names.find((name) => this.play.dice.isTyped(name)) ?? names[0] ?? purpose;
  }
}

function keyOf([formula, purpose, what]: Call): string {
  return purpose === "damage" || purpose === "heal" ? `${formula}` : `${formula} ${what}`;
}
