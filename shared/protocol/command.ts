import type * as z from "zod/mini";
import { didYouMean } from "../catalogue/names.js";
import type { CommandDeclaration } from "../core/command.js";
import { quick } from "../core/compiling.js";
import { isRefusal, type Refusal, refuse } from "../core/refusal.js";
import { type Command, isMove, isRuling, revisionDeclarations } from "../history/commands.js";
import { moveDeclarations } from "../table/commands.js";
import { parseAs } from "./parse.js";

export type { Command };

export const commandDeclarations: readonly CommandDeclaration[] = [...moveDeclarations, ...revisionDeclarations];

const shapes = new Map(commandDeclarations.map(({ type, shape }) => [type, shape as z.ZodMiniType]));

export const commandTypes: readonly string[] = [...shapes.keys()];

const rulingsNestedMax = 4;

function parseWithin(input: unknown, depth: number): Command | Refusal {
  const type = (input as { type?: unknown } | null | undefined)?.type;
  if (typeof type !== "string") return refuse("invalid", 'A command is an object with a "type".');
  const shape = shapes.get(type);
  if (!shape)
    return refuse(
      "invalid",
      `There is no command "${type.slice(0, 60)}".${didYouMean(type.slice(0, 60), commandTypes)}`,
    );
  const parsed = parseAs(quick(shape), input, `The command ${type}`, shape) as Command | Refusal;
  if (isRefusal(parsed) || (parsed.type !== "amend" && parsed.type !== "insert")) return parsed;
  if (depth === rulingsNestedMax) return refuse("limit", `Rulings nest at most ${rulingsNestedMax} deep.`);
  const inner = parseWithin(parsed.command, depth + 1);
  if (isRefusal(inner)) return inner;
  if (!isMove(inner) && !(parsed.type === "amend" && isRuling(inner)))
    return refuse("invalid", `${inner.type} cannot be the command of ${type}.`);
  // Dice given beside a ruling can only be meant for its command.
  const { rolls, ...ruling } = parsed as typeof parsed & { rolls?: Record<string, number> };
  return {
    ...ruling,
    command: rolls && isMove(inner) ? { ...inner, rolls: { ...rolls, ...inner.rolls } } : inner,
  } as Command;
}

export function parseCommand(input: unknown): Command | Refusal {
  return parseWithin(input, 0);
}
