import type { Playing, Seating } from "./clients.js";
import { median, quantile } from "./figures.js";
import { seats } from "./game.js";
import { Child } from "./processes.js";
import type { Server } from "./servers.js";

export function range(from: number, count: number) {
  return Array.from({ length: count }, (_, index) => from + index);
}

/** A process of clients at one server's tables. */
export class Load {
  readonly server: Server;
  readonly #clients: Child;
  readonly #ready: Promise<unknown>;

  constructor(server: Server) {
    this.server = server;
    this.#clients = new Child(`${server.name}-clients`, "clients.js", [server.name]);
    this.#ready = this.#clients.hear();
  }

  /** Takes seats at each table, all eight unless told which, with its next `commands` at hand. */
  async sit(tables: readonly number[], commands: number, taken = range(0, seats.length)) {
    const sit = tables.map((table): Seating => {
      const { links, game, played = 0 } = this.server.tables[table]!;
      const steps = game.steps.slice(played, played + commands);
      return { table, played, steps, links: taken.map((seat) => links[seat]!) };
    });
    await this.#ready;
    await this.#clients.ask({ sit });
  }

  /** Plays the next commands of each table, and gives what one command cost. */
  async play(play: Playing) {
    const { server } = this;
    const read = async () => [
      await server.cpuMicros(),
      await server.process.read("bytesSent"),
      await this.#clients.read("cpuMicros"),
    ];
    const before = await read();
    const { ms, latencies } = await this.#clients.ask({ play });
    const [cpu, bytes, clientCpu] = (await read()).map((now, index) => (now - before[index]!) / latencies.length);
    return {
      cpu: cpu!,
      clientCpu: clientCpu!,
      bytes: bytes! / seats.length,
      rate: (latencies.length * 1000) / ms,
      p50: median(latencies),
      p99: quantile(latencies, 0.99),
      longest: quantile(latencies, 1),
    };
  }
}

export type Cost = Awaited<ReturnType<Load["play"]>>;

export function medianCost(costs: readonly Cost[]) {
  const names = Object.keys(costs[0]!) as (keyof Cost)[];
  return Object.fromEntries(names.map((name) => [name, median(costs.map((cost) => cost[name]))])) as Cost;
}
