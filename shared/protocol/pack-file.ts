import * as z from "zod/mini";
import { isRefusal, type Refusal, refuse } from "../core/refusal.js";
import type { Given } from "../table/commands.js";
import { parseCommand } from "./command.js";

const packVersion = 1;

const envelope = z.looseObject({ manalog: z.literal("rule pack"), version: z.optional(z.unknown()) });

/** Whether a file is meant as a rule pack: it says so, even if it cannot be read, or it holds house rules alone. */
export function isMeantAsPack(text: string): boolean {
  if (/"manalog"\s*:\s*"rule pack"/.test(text)) return true;
  const command = readPack(text);
  return !isRefusal(command) && Object.keys(command.rules ?? {}).length > 0;
}

/** The command that loads a pack's file. A file that holds nothing but house rules by name is a pack too. */
export function readPack(text: string): Given<"pack.load"> | Refusal {
  let whole: unknown;
  try {
    whole = JSON.parse(text);
  } catch (error) {
    return refuse("invalid", `A rule pack is JSON, and this is not: ${(error as Error).message}.`);
  }
  const {
    manalog: _kind,
    version,
    ...fields
  } = envelope.safeParse(whole).data ?? { version: packVersion, rules: whole };
  if (typeof version !== "number")
    return refuse("invalid", `A rule pack needs a "version" that is a number, such as ${packVersion}.`);
  if (version > packVersion)
    return refuse(
      "invalid",
      `This rule pack is of version ${version}, and this manalog reads up to ${packVersion}. Upgrade it.`,
    );
  const command = parseCommand({ ...fields, type: "pack.load" });
  return isRefusal(command) ? command : (command as Given<"pack.load">);
}

export function writePack({ type: _type, rolls: _rolls, ...fields }: Given<"pack.load">): string {
  return `${JSON.stringify({ manalog: "rule pack", version: packVersion, ...fields }, null, 2)}\n`;
}
