import * as z from "zod/mini";
import { isRefusal, refuse } from "../../shared/core/refusal.js";
import { few, line, whole } from "../../shared/core/shapes.js";
import { messageBytesMax, retryIdLengthMax } from "../../shared/protocol/wire.js";
import { explain } from "../../shared/view/sheet/explain.js";
import { viewOf } from "../../shared/view/sheet/view.js";
import type { Sight } from "../../shared/view/visibility/sight.js";
import { asJson } from "./as-json.js";
import type { Device } from "./device.js";
import type { LiveTable } from "./live-table.js";
import { failure, handleRequest } from "./requests.js";

// A stock Colyseus client's requests take the same road as our SDK's, and so meet the same rights and limits. What
// our SDK would work out for itself, the server works out for it.

export const stockRequestKinds = ["command", "query", "watch", "seats", "about", "explain"] as const;

const notPlain = refuse("invalid", `A request holds only what JSON can, and ${messageBytesMax} bytes of it at most.`);
const notACommand = refuse(
  "invalid",
  'A command is sent as {"command": {"type": …}, "id": "a retry id"}, with no other field but "seen".',
);
const notAPath = refuse("invalid", 'Ask for the path of a number, such as "characters.mira.hp".');
const noNumber = refuse("invalid", "This seat sees no number there.");
const notAsked = refuse(
  "invalid",
  `Ask with {"ticket": a number or short text, "name": …, "body": …}. The names are ${stockRequestKinds.join(", ")}.`,
);

const ticketShape = z.union([z.number(), z.string().check(z.maxLength(retryIdLengthMax))]);
const pathShape = z.union([line, few(z.union([line, whole(0, Number.MAX_SAFE_INTEGER)]), 10)]);

function withView(answer: unknown): unknown {
  const { sight, ...rest } = answer as { readonly sight?: Sight };
  return sight ? { ...rest, view: viewOf(sight) } : answer;
}

function answer(liveTable: LiveTable, device: Device, kind: unknown, given: unknown): Promise<unknown> {
  const ask = (...request: unknown[]): Promise<unknown> =>
    new Promise((respond) => handleRequest(liveTable, device, request, respond));
  /** For what is answered here: it counts against the same allowance. */
  const counted = async (work: () => unknown): Promise<unknown> => (await ask("ping")) ?? (device.gone || work());

  const plain = asJson(given);
  if (!plain) return counted(() => notPlain);
  const body = plain.value;
  switch (kind) {
    case "command": {
      const { command, id, seen, ...more } = Object(body);
      // A misspelt `id` would have a retry played twice.
      if (command === undefined || Object.keys(more).length > 0) return counted(() => notACommand);
      // A language without `undefined` sends `null` for a field that it leaves out.
      return ask(kind, command, id ?? undefined, (seen ?? undefined) === undefined ? undefined : { seen });
    }
    case "query":
      return ask(kind, body).then(withView);
    case "about":
      return counted(() => ({ ...liveTable.shownTo(device).about, seat: device.seat }));
    case "explain":
      return counted(() => {
        const path = pathShape.safeParse(body);
        return path.success ? (explain(liveTable.shownTo(device).sight, path.data) ?? noNumber) : notAPath;
      });
    case "watch":
    case "seats":
      return ask(kind, body);
    default:
      return counted(() => notAsked);
  }
}

/** Never rejects. A request of a device that is sent away is not answered. */
export async function answerStock(
  liveTable: LiveTable,
  device: Device,
  kind: unknown,
  body: unknown,
): Promise<unknown> {
  try {
    const answered = await answer(liveTable, device, kind, body);
    // MessagePack would send `undefined` in a form that only JavaScript reads. An accepted command's reply has none.
    return kind === "command" && !isRefusal(answered) ? answered : JSON.parse(JSON.stringify(answered));
  } catch (error) {
    return failure(liveTable, error);
  }
}

/** A request in a plain message, from an SDK that has no `request`, such as Godot's. Its ticket comes back with the answer. */
export async function answerAsked(liveTable: LiveTable, device: Device, asked: unknown): Promise<object> {
  const { ticket: given, name, body } = Object(asked);
  const ticket = ticketShape.safeParse(asJson(given)?.value).data ?? null;
  return { ticket, answer: await answerStock(liveTable, device, ticket === null ? undefined : name, body) };
}
