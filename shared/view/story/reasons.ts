import type { Command } from "../../history/commands.js";
import type { Seat } from "../../history/seat.js";

/** A reason is the GM's own words, which may hint at anything. Others read it only if the GM announced it. */
export function reasonFor(command: Command, { role }: Pick<Seat, "role">): string | undefined {
  const { reason, announce } = command as { readonly reason?: string; readonly announce?: boolean };
  return role === "gm" || announce ? reason : undefined;
}
