export type RefusalCode =
  | "invalid"
  | "forbidden"
  | "limit"
  | "unknown-character"
  | "unknown-spell"
  | "unknown-effect"
  | "wrong-time"
  | "not-your-turn"
  | "no-action"
  | "incapacitated"
  | "spell-unavailable"
  // Of what a magic system spends, named by the system.
  | `not-enough-${string}`
  | "sustain-limit"
  | "concentrating"
  | "conflict"
  | "cancelled"
  | "unavailable";

/** Why a command was not taken, in a sentence its sender can act on. */
export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && (value as Partial<Refusal>).ok === false;
}
