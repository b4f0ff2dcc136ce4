import { type Logger, pino } from "pino";

/** JSON lines on stderr. Stdout is for the host's link, which no log may hold. */
export function createLog(level = "info"): Logger {
  // A log on a full disk loses lines, and must not stop play. Pino's own destination would try again for ever.
  process.stderr.on("error", () => {});
  // A Redis error carries the command that failed, which may hold a password.
  return pino({ level, base: undefined, redact: ["err.command"] }, process.stderr);
}
