import type { RefusalCode } from "../shared/core/refusal.js";

/**
 * A refusal's code, or: `unreachable`, the server did not answer; `ended`, this seat has left or lost the table;
 * `outdated`, the server runs another version of manalog.
 */
export type ErrorCode = RefusalCode | "unreachable" | "ended" | "outdated";

export class ManalogError extends Error {
  override readonly name = "ManalogError";
  readonly code: ErrorCode;
  /** Whether the same call may well succeed in a moment. */
  readonly passing: boolean;

  constructor(code: ErrorCode, message: string, passing = false) {
    super(message);
    this.code = code;
    this.passing = passing;
  }
}
