import { limits } from "../../../shared/core/limits.js";
import { isRefusal } from "../../../shared/core/refusal.js";
import { isMeantAsPack, readPack, writePack } from "../../../shared/protocol/pack-file.js";
import { messageBytesMax } from "../../../shared/protocol/wire.js";
import type { Given } from "../../../shared/table/commands.js";
import type { Pack } from "../../../shared/table/homebrew/commands.js";
import { packOf } from "../../../shared/view/sheet/rule-pack.js";
import { sight, tableName } from "../session/session.js";
import { textIn } from "../ui/file-text.js";
import { messageOf, toast } from "../ui/notices.js";
import { saveFile } from "../ui/save-file.js";

export type NamedPack = Pack & { readonly name: string };

/** A file is indented, and so several times as long as the command in it. */
const fileBytesMax = 10 * messageBytesMax;

function named({ type: _type, rolls: _rolls, ...pack }: Given<"pack.load">, name: string): NamedPack {
  return { ...pack, name: pack.name ?? name.slice(0, limits.nameLength) } as NamedPack;
}

export function commandOf(pack: Pack): Given<"pack.load"> {
  return { type: "pack.load", ...pack } as Given<"pack.load">;
}

export function tablesPack(name = tableName.value): NamedPack {
  return named(packOf(sight.value), name);
}

export function savePack(): void {
  saveFile(
    `${tableName.value}.rules.json`,
    new Blob([writePack(commandOf(tablesPack()))], { type: "application/json" }),
  );
}

export async function isPackFile(file: File): Promise<boolean> {
  return file.size <= fileBytesMax && isMeantAsPack(await textIn(file));
}

/** Says what is wrong with a file that holds no pack. */
export async function packIn(file: File): Promise<NamedPack | undefined> {
  try {
    if (file.size > fileBytesMax) throw new Error("It is too large to be a rule pack.");
    const command = readPack(await textIn(file));
    if (isRefusal(command)) throw new Error(command.message);
    return named(command, file.name);
  } catch (error) {
    toast(`${file.name} cannot be read. ${messageOf(error)}`, "bad");
    return undefined;
  }
}
