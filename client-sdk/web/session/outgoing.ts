import { signal } from "@preact/signals";
import type { Seated } from "../../api/session.js";
import type { Command, Reply, SendOptions, WaitingCommand } from "../../index.js";
import { messageOf, toast } from "../ui/notices.js";
import { keptInTab } from "../ui/remembered.js";

type Kept = Pick<WaitingCommand, "id" | "command" | "seen" | "cancelling">;

/** A command that waited and was then not played. It is shown until its sender has seen it. */
export interface Unplayed {
  readonly command: Command;
  readonly why: string;
}

/** A wait this long is shown, even while the connection seems sound. */
const slowMs = 1500;

/** The commands that have waited long enough to be shown, oldest first. */
export const delayed = signal<readonly WaitingCommand[]>([]);
export const unplayed = signal<readonly Unplayed[]>([]);
const cancelledByHand = new WeakSet<Command>();
const wasDelayed = new WeakSet<Command>();

function report(command: Command, why: string): void {
  unplayed.value = [...unplayed.peek(), { command, why }];
}

/** Whoever sent a command that waited may have looked away, so its refusal is also kept on the screen. */
export async function deliver(table: Seated, command: Command, options?: SendOptions): Promise<Reply> {
  // Undo names no entry, so it must not pass one that the screen has yet to show.
  const strict = command.type === "undo" || command.type === "redo";
  const reply = await table.send(command, { strict, ...options }).catch(
    (error): Reply => ({
      ok: false,
      code: "unavailable",
      message: `${messageOf(error)} The log shows if it was played.`,
    }),
  );
  // The page that replaces this one takes it up.
  if (table.problemCode === "outdated") return reply;
  if (!reply.ok && reply.code !== "cancelled" && wasDelayed.has(command)) report(command, reply.message);
  if (reply.ok && cancelledByHand.has(command))
    toast("That came too late to cancel: it was played. Undo takes it back.", "warn");
  return reply;
}

export function cancel(waiting: WaitingCommand): void {
  cancelledByHand.add(waiting.command);
  waiting.cancel();
}

/** Shows what waits, and keeps it across a reload of the page. Call once. */
export function followOutgoing(table: Seated): void {
  const kept = keptInTab<{ waiting: readonly Kept[]; unplayed: readonly Unplayed[] }>(
    `outgoing.${table.id}.${table.seat.id}`,
  );
  const before = kept.read();
  let waiting: readonly Kept[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keep = (): void => kept.write({ waiting, unplayed: unplayed.peek() });
  function show(): void {
    for (const { command } of table.waiting) wasDelayed.add(command);
    delayed.value = table.waiting;
  }
  function follow(): void {
    if (table.problemCode === "outdated") return;
    waiting = table.waiting;
    keep();
    if (waiting.length === 0) {
      clearTimeout(timer);
      timer = undefined;
    } else timer ??= setTimeout(show, slowMs);
    if (table.status !== "connected" || delayed.peek().length > 0) show();
  }
  unplayed.value = before?.unplayed ?? [];
  for (const { id, command, seen, cancelling } of before?.waiting ?? []) {
    wasDelayed.add(command);
    if (cancelling) report(command, "It was cancelled on its way. The log shows if it was played all the same.");
    else void deliver(table, command, { id, seen, strict: true });
  }
  table.onWaiting(follow);
  table.onStatus(follow);
  unplayed.subscribe(keep);
  follow();
  addEventListener(
    "beforeunload",
    (event) => delayed.peek().length > 0 && table.status !== "ended" && event.preventDefault(),
  );
}
