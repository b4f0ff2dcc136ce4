import { limits, Overrun } from "./limits.js";
import { own } from "./records.js";
import { type Refusal, refuse } from "./refusal.js";

/** Dice the server threw: anyone who learns seed number `seed` can throw them again from `step` and the purpose. */
export interface ServerRoll {
  readonly source: "server";
  readonly sides: number;
  readonly faces: readonly number[];
  readonly seed: number;
  readonly step: number;
}

/** Dice thrown on a real table and typed in. */
export interface TypedRoll {
  readonly source: "gm" | "player";
  readonly total: number;
}

export type Roll = ServerRoll | TypedRoll;
export type Rolls = Readonly<Record<string, Roll>>;
export type Throw = (purpose: string, count: number, sides: number) => ServerRoll;

const digitsAFace = 8;

/** Reads faces off one hash after another, in hex. Each takes four bytes, so fewer dice are always the first of more. */
export function facesFrom(hashNumber: (block: number) => string, count: number, sides: number): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    const digits = hashNumber(block);
    for (let at = 0; at < digits.length && faces.length < count; at += digitsAFace)
      faces.push((Number.parseInt(digits.slice(at, at + digitsAFace), 16) % sides) + 1);
  }
  return faces;
}

/** For forecasts and players' previews, which must not show what the real dice will do. */
export const averageThrow: Throw = (_purpose, count, sides) => ({
  source: "server",
  sides,
  faces: Array.from({ length: count }, (_, index) => Math.floor((sides + 1 + (index % 2)) / 2)),
  seed: -1,
  step: 0,
});

const asideMark = "~";

/** What a roll was thrown for. Dice that others have displaced wait under `purpose~sides`. */
export function purposeIn(key: string): string {
  return key.split(asideMark, 1)[0] as string;
}

/** Puts a roll in its place. The server's dice that lay there are set aside, for when they are called for again. */
export function layRoll(rolls: Record<string, Roll>, key: string, roll: Roll): void {
  const displaced = own(rolls, key);
  if (displaced?.source === "server") rolls[key + asideMark + displaced.sides] = displaced;
  if (roll.source === "server") delete rolls[key + asideMark + roll.sides];
  rolls[key] = roll;
}

export interface DiceSources {
  readonly throwDice: Throw;
  /** The command's own `rolls`. */
  readonly typed?: Readonly<Record<string, number>>;
  readonly typedBy?: TypedRoll["source"];
  /** Dice that already fell for this act. They are used again wherever they fit. */
  readonly kept?: Rolls;
  /** Throw anew, instead of refusing, when a typed total no longer fits. */
  readonly forgiving?: boolean;
}

/** The dice of one step: typed in, kept from before or freshly thrown, in that order of preference. */
export class Dice {
  /** Everything that fell, called for or not. */
  readonly rolls: Record<string, Roll>;
  /** Set when a typed total is one that its dice cannot show. */
  misfit: Refusal | undefined;
  /** The name of that total. */
  misfitKey: string | undefined;
  /** How often each purpose has been called for. Most commands throw nothing. */
  private calls: Map<string, number> | undefined;
  private thrown = 0;
  /** Rolls typed in with an earlier command, whose cast has waited until now. */
  private carried: Rolls | undefined;

  constructor(private readonly sources: DiceSources) {
    this.rolls = sources.kept ? Object.assign({}, sources.kept) : {};
    if (!sources.typed) return;
    for (const [purpose, total] of Object.entries(sources.typed)) {
      const kept = this.rolls[purpose];
      if (purpose.includes(asideMark) || (kept?.source === "player" && kept.total === total)) continue;
      layRoll(this.rolls, purpose, { source: sources.typedBy ?? "gm", total });
    }
  }

  /** Whether the next roll for this purpose has been typed in. */
  isTyped(purpose: string): boolean {
    const key = this.nextKey(purpose);
    return (own(this.sources.typed, key) ?? own(this.carried, key)) !== undefined;
  }

  /** Typed rolls not yet called for, which a cast that has to wait takes along. */
  uncalled(): Rolls {
    return Object.fromEntries(
      Object.entries(this.rolls).filter(([purpose]) => !this.calls?.has(purpose) && this.isTyped(purpose)),
    );
  }

  keep(rolls: Rolls): void {
    this.carried = { ...this.carried, ...rolls };
    for (const [purpose, roll] of Object.entries(rolls)) this.rolls[purpose] ??= roll;
  }

  /** The sum of the faces. A second roll for the same purpose goes under `purpose#2`. */
  roll(purpose: string, count: number, sides: number): number {
    if (count <= 0) return 0;
    this.thrown += count;
    if (this.thrown > limits.dicePerCommand) throw new Overrun(limits.dicePerCommand, "dice in one command");
    const key = this.nextKey(purpose);
    this.calls ??= new Map();
    this.calls.set(purpose, (this.calls.get(purpose) ?? 0) + 1);
    const known = this.rolls[key];
    if (known && known.source !== "server") {
      if (known.total >= count && known.total <= count * sides) return known.total;
      if (own(this.sources.typed, key) !== undefined && !this.sources.forgiving) {
        const range = `${count}d${sides} shows ${count} to ${count * sides}`;
        this.misfitKey ??= key;
        this.misfit ??= refuse(
          "invalid",
          `The ${key} roll cannot be ${known.total}: ${range}. Give the sum of the faces, without modifiers.`,
        );
        return count;
      }
    }
    return this.faces(key, count, sides);
  }

  private nextKey(purpose: string): string {
    const calls = this.calls?.get(purpose);
    return calls ? `${purpose}#${calls + 1}` : purpose;
  }

  /** When a ruling calls for more dice than fell, the first stay and the rest go under `purpose+`. */
  private faces(key: string, count: number, sides: number): number {
    const known = this.rolls[key];
    const roll = known?.source === "server" && known.sides === sides ? known : this.lay(key, count, sides);
    const sum = roll.faces.reduce((so, face, at) => (at < count ? so + face : so), 0);
    return roll.faces.length < count ? sum + this.faces(`${key}+`, count - roll.faces.length, sides) : sum;
  }

  /** Dice that were set aside come back before any are thrown. */
  private lay(key: string, count: number, sides: number): ServerRoll {
    if (!this.sources.kept && !this.rolls[key]) {
      // Nothing has lain here, so nothing was set aside.
      const fresh = this.sources.throwDice(key, count, sides);
      this.rolls[key] = fresh;
      return fresh;
    }
    const aside = this.rolls[key + asideMark + sides];
    const roll = aside?.source === "server" ? aside : this.sources.throwDice(key, count, sides);
    layRoll(this.rolls, key, roll);
    return roll;
  }
}
