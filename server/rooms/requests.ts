import { quick } from "../../shared/core/compiling.js";
import { isRefusal, type Refusal, refuse } from "../../shared/core/refusal.js";
import { type Command, parseCommand } from "../../shared/protocol/command.js";
import { parseAs } from "../../shared/protocol/parse.js";
import { answer, parseQuery } from "../../shared/protocol/queries.js";
import { seatRequestShape } from "../../shared/protocol/seats.js";
import { timingShape } from "../../shared/protocol/timing.js";
import { openRequestsMax, retryIdLengthMax } from "../../shared/protocol/wire.js";
import { arrangeSeats } from "../access/seats.js";
import { refusalFor } from "../tables/writer.js";
import type { Device } from "./device.js";
import type { LiveTable } from "./live-table.js";

export const notARequest = "That is not a manalog request.";

const archived = refuse("forbidden", "This table is archived. The host can bring it back.");
const badRetryId = refuse("invalid", `A command's id is text of 1 to ${retryIdLengthMax} characters.`);
const badTiming = refuse("invalid", 'A command\'s "seen" is the seq of an entry, or 0.');

/** Handles one message from a client. Never throws; a sound request gets one response unless its device ends. */
export function receive(liveTable: LiveTable, device: Device, text: string): void {
  if (device.gone) return;
  const request = parseJson(text);
  if (!Array.isArray(request) || typeof request[0] !== "number") {
    liveTable.dismiss(device, notARequest);
    return;
  }
  const [ticket, ...rest] = request;
  handleRequest(liveTable, device, rest, (result) => device.notify([ticket, result]));
}

/** Takes a `Request` without its ticket, from either kind of client. */
export function handleRequest(
  liveTable: LiveTable,
  device: Device,
  [kind, body, id, timing]: readonly unknown[],
  reply: (result: unknown) => void,
): void {
  if (device.gone) return;
  if (++device.openRequests > openRequestsMax) {
    liveTable.dismiss(device, `A connection may have ${openRequestsMax} unanswered requests at most.`);
    return;
  }
  const respond = (result: unknown): void => {
    device.openRequests--;
    if (!device.gone) reply(result);
  };
  const handle = (limit?: Refusal): void => {
    if (kind === "command") order(liveTable, device, limit ?? commandOf(liveTable, body), { id, timing }, respond);
    else if (limit) respond(limit);
    else {
      serve(liveTable, device, kind, body)
        .then(respond)
        .catch((error) => respond(failure(liveTable, error)));
    }
  };
  const limited = liveTable.services.rates(kind === "command" ? "commands" : "requests", device.rateKey);
  if (limited) void limited.then(handle);
  else handle();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function failure({ services, writer }: LiveTable, error: unknown): Refusal {
  // A server that is stopping closes its store under the queries that still read it, and their senders have left.
  if (!writer.stopped) services.log.error({ table: writer.id, err: error }, "a request failed");
  return refusalFor(error);
}

function commandOf(liveTable: LiveTable, body: unknown): Command | Refusal {
  try {
    return liveTable.archived ? archived : parseCommand(body);
  } catch (error) {
    return failure(liveTable, error);
  }
}

function order(
  liveTable: LiveTable,
  device: Device,
  command: Command | Refusal,
  { id, timing: given }: { readonly id?: unknown; readonly timing?: unknown },
  respond: (result: unknown) => void,
): void {
  if (id !== undefined && (typeof id !== "string" || id === "" || id.length > retryIdLengthMax)) {
    respond(badRetryId);
    return;
  }
  const timing = given === undefined ? undefined : quick(timingShape).safeParse(given);
  if (timing?.success === false) {
    respond(badTiming);
    return;
  }
  // A spectator has never had a command accepted, so a crowd of them need not stand in the players' queue.
  if (device.seat.role === "spectator") {
    respond(isRefusal(command) ? command : refuse("forbidden", "A spectator can only watch."));
    return;
  }
  const { clock, countCommand } = liveTable.services;
  const started = clock.now();
  liveTable.writer.enqueue({
    sender: device,
    command,
    id,
    timing: timing?.data,
    settle(reply, entry) {
      if (entry) liveTable.publish(entry);
      respond(reply);
      countCommand(reply.ok ? "ok" : reply.code, clock.now() - started);
    },
  });
}

async function serve(liveTable: LiveTable, device: Device, kind: unknown, body: unknown): Promise<unknown> {
  const { writer, services } = liveTable;
  switch (kind) {
    case "ping":
      return null;
    case "watch":
      if (typeof body !== "boolean") return refuse("invalid", "To watch the log, send true. To stop, send false.");
      device.watching = body;
      return writer.chronicle.seq;
    case "seats": {
      if (device.seat.role !== "gm") return refuse("forbidden", "Only the GM arranges seats.");
      const request = parseAs(seatRequestShape, body, "The request");
      if (isRefusal(request)) return request;
      return liveTable.arrange(
        async () =>
          device.gone || arrangeSeats(services.store, writer.id, device.seat, request, writer.chronicle.table),
      );
    }
    case "query": {
      const query = parseQuery(body);
      if (isRefusal(query)) return query;
      const ask = (): Promise<unknown> => answer(writer.chronicle, device.seat, query);
      // A preview decides, so the table must hold still for it. The rest only read, and hold nobody up.
      if (query.type !== "preview") return ask();
      return new Promise((resolve, reject) => writer.enqueue(() => ask().then(resolve, reject)));
    }
    default:
      return refuse("invalid", "The server knows no such request.");
  }
}
