import type { Command } from "commander";
import { type HostFlags, withHostOptions } from "./host-options.js";

async function backup(file: string, { url, key }: HostFlags): Promise<void> {
  const { backUp, damageText } = await import("../../../client-sdk/api/transfer.js");
  const { downloaded, writeOut } = await import("../logs/log-files.js");
  let damage: string | undefined;
  const body = await backUp(url, {
    key,
    onDamage: (tables) => {
      damage = damageText(tables);
    },
  });
  await writeOut(downloaded(body), file === "-" ? undefined : file, () => damage);
}

export function registerBackup(program: Command): void {
  withHostOptions(program.command("backup"))
    .description("save all of a running server's tables, with their links and dice secrets")
    .argument("[file]", "where to save them; - is stdout", "-")
    .action(backup);
}
