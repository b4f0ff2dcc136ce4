import type { Gathering } from "./gathering.js";
import { receive } from "./requests.js";
import type { Visit } from "./visit.js";

/** Once this many tables are heard from at a time, messages wait `gatherMs` for company. */
const busyFromTables = 3;
const gatherMs = 2;

interface Message {
  readonly gathering: Gathering;
  readonly visit: Visit;
  readonly text: string;
}

let waiting: Message[] = [];
let busy = false;

function receiveAll(): void {
  const messages = waiting;
  waiting = [];
  busy =
    messages.length >= busyFromTables && new Set(messages.map(({ gathering }) => gathering)).size >= busyFromTables;
  for (const { gathering, visit, text } of messages) receive(gathering, visit, text);
}

/**
 * Hands every table's messages on in runs, in the order they came. The commands of a run share one flush, and each is
 * decided sooner for the last having warmed the processor's caches. On a quiet server nothing waits.
 */
export function deliver(gathering: Gathering, visit: Visit, text: string): void {
  if (waiting.push({ gathering, visit, text }) > 1) return;
  if (busy) setTimeout(receiveAll, gatherMs);
  else setImmediate(receiveAll);
}
