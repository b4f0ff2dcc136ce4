import { isRefusal, type Refusal, refuse } from "../../shared/core/refusal.js";
import { type Command, parseCommand } from "../../shared/protocol/command.js";
import { answer, parseQuery } from "../../shared/protocol/queries.js";
import { seatRequestShape } from "../../shared/protocol/seats.js";
import { openRequestsMax, retryIdLengthMax } from "../../shared/protocol/wire.js";
import { arrangeSeats } from "../access/seats.js";
import { refusalFor } from "../tables/writer.js";
import type { Gathering } from "./gathering.js";
import type { Visit } from "./visit.js";

export const notARequest = "That is not a manalog request.";

const archived = refuse("forbidden", "This table is archived. The host can bring it back.");
const badRetryId = refuse("invalid", `A command's id is text of 1 to ${retryIdLengthMax} characters.`);

/** Handles one message from a client. Never throws; a sound request gets one response unless its visit ends. */
export function receive(gathering: Gathering, visit: Visit, text: string): void {
  if (visit.gone) return;
  const request = parseJson(text);
  if (!Array.isArray(request) || typeof request[0] !== "number") {
    gathering.dismiss(visit, notARequest);
    return;
  }
  if (++visit.openRequests > openRequestsMax) {
    gathering.dismiss(visit, `A connection may have ${openRequestsMax} unanswered requests at most.`);
    return;
  }
  const [ticket, kind, body, retryId] = request as [number, ...unknown[]];
  const respond = (result: unknown): void => {
    visit.openRequests--;
    visit.notify([ticket, result]);
  };
  const handle = (limit?: Refusal): void => {
    if (kind === "command") order(gathering, visit, limit ?? commandOf(gathering, body), retryId, respond);
    else if (limit) respond(limit);
    else {
      serve(gathering, visit, kind, body)
        .then(respond)
        .catch((error) => respond(failure(gathering, error)));
    }
  };
  const limited = gathering.venue.rates(kind === "command" ? "commands" : "requests", visit.rateKey);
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

function failure({ venue, writer }: Gathering, error: unknown): Refusal {
  venue.log.error({ table: writer.id, err: error }, "a request failed");
  return refusalFor(error);
}

function commandOf(gathering: Gathering, body: unknown): Command | Refusal {
  try {
    return gathering.archived ? archived : parseCommand(body);
  } catch (error) {
    return failure(gathering, error);
  }
}

function order(
  gathering: Gathering,
  visit: Visit,
  command: Command | Refusal,
  id: unknown,
  respond: (result: unknown) => void,
): void {
  if (id !== undefined && (typeof id !== "string" || id === "" || id.length > retryIdLengthMax)) {
    respond(badRetryId);
    return;
  }
  // A spectator has never had a command accepted, so a crowd of them need not stand in the players' queue.
  if (visit.seat.role === "spectator") {
    respond(isRefusal(command) ? command : refuse("forbidden", "A spectator can only watch."));
    return;
  }
  const { clock, countCommand } = gathering.venue;
  const started = clock.now();
  gathering.writer.enqueue({
    sender: visit,
    command,
    id,
    settle(reply, entry) {
      if (entry) gathering.publish(entry);
      respond(reply);
      countCommand(reply.ok ? "ok" : reply.code, clock.now() - started);
    },
  });
}

async function serve(gathering: Gathering, visit: Visit, kind: unknown, body: unknown): Promise<unknown> {
  const { writer, venue } = gathering;
  switch (kind) {
    case "ping":
      return null;
    case "watch":
      visit.watching = body === true;
      return writer.chronicle.seq;
    case "seats": {
      if (visit.seat.role !== "gm") return refuse("forbidden", "Only the GM arranges seats.");
      const request = seatRequestShape.safeParse(body);
      if (!request.success) return refuse("invalid", request.error.issues[0]?.message ?? "That is no seat request.");
      return gathering.arrange(
        async () => visit.gone || arrangeSeats(venue.store, writer.id, visit.seat, request.data),
      );
    }
    case "query": {
      const query = parseQuery(body);
      if (isRefusal(query)) return query;
      const ask = (): Promise<unknown> => answer(writer.chronicle, visit.seat, query);
      // A preview decides, so the table must hold still for it. The rest only read, and hold nobody up.
      if (query.type !== "preview") return ask();
      return new Promise((resolve, reject) => writer.enqueue(() => ask().then(resolve, reject)));
    }
    default:
      return refuse("invalid", "The server knows no such request.");
  }
}
