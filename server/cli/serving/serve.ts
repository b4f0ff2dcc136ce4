import { type Command, InvalidArgumentError, Option } from "commander";

export const defaultPort = 2567;

interface Options {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly redis?: string;
  readonly trustRedis?: boolean;
  readonly publicUrl?: string;
  readonly advertise?: string;
  readonly log: string;
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function originOf(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("It looks like https://manalog.example.org.");
}

async function serve(options: Options): Promise<void> {
  const [{ startService }, { locationOf }] = await Promise.all([import("./service.js"), import("./location.js")]);
  const location = await locationOf(options);
  const key = process.env.MANALOG_KEY || undefined;
  const { port, host, publicUrl, advertise, log: logLevel } = options;
  const limitRates = process.env.MANALOG_RATE !== "0";
  const service = await startService({ port, host, location, key, limitRates, publicUrl, advertise, logLevel });

  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => service.close().finally(() => process.exit()));

  const { origin, addresses, hostKey } = service;
  const lines = [
    `manalog is serving at ${origin}, and keeps its tables in ${"data" in location ? location.data : "Redis"}.`,
    // A key that the operator chose is known to them, and their output may well be going to a log.
    `Open this to make and manage tables (keep it to yourself): ${origin}/host${key ? "" : `#${hostKey}`}`,
    ...(key ? ["The host key is the one in MANALOG_KEY."] : []),
    addresses.length > 0
      ? `Other devices can use ${addresses.join(" or ")}`
      : "Only this machine can reach it. To let phones on your network in, add --host 0.0.0.0 (in a clone: npm run phones)",
  ];
  console.log(lines.join("\n"));
}

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("serve tables and the web client")
    .option("--port <n>", "the port to listen on; 0 takes any free one", portOf, defaultPort)
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets other devices in", "127.0.0.1")
    .option("--data <dir>", "the folder that holds the tables (default: your user's data folder)")
    .addOption(new Option("--redis <url>", "keep the tables in Redis instead").env("REDIS_URL"))
    .option("--trust-redis", "use a Redis that will not show whether it keeps every write")
    .option("--public-url <url>", "the address players use, if there is a proxy in front", originOf)
    .option("--advertise <host>", "the name or address at which other servers on the same Redis reach this one")
    .addOption(
      new Option("--log <level>", "how much to log, to stderr")
        .choices(["info", "warn", "error", "silent"])
        .default("info"),
    )
    .addHelpText(
      "after",
      "\nEnvironment:\n  MANALOG_KEY     the host key (default: one made on the first start)\n  MANALOG_RATE=0  lifts the rate limits",
    )
    .action(serve);
}
