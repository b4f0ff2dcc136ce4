import { type Command, Option } from "commander";
import { defaultPort } from "../serving/serve.js";

export interface HostFlags {
  readonly url: string;
  readonly key: string;
}

/** The options of a command that speaks to a running server as its host. */
export function withHostOptions(command: Command): Command {
  return command
    .option("--url <url>", "the server", `http://localhost:${defaultPort}`)
    .addOption(
      new Option("--key <key>", "the host key, which `manalog serve` prints").env("MANALOG_KEY").makeOptionMandatory(),
    );
}
