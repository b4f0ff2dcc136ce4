import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export interface Metrics {
  readonly registry: Registry;
  countCommand(outcome: string, ms: number): void;
}

export function createMetrics(counts: () => { readonly tables: number; readonly clients: number }): Metrics {
  const registry = new Registry();
  const registers = [registry];
  // The default samples the event loop every 10 ms, which an idle laptop would feel.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  const gauge = (name: "tables" | "clients", help: string): Gauge =>
    new Gauge({
      name: `manalog_${name}`,
      help,
      registers,
      collect() {
        this.set(counts()[name]);
      },
    });
  gauge("tables", "Tables open in this process");
  gauge("clients", "Clients connected to those tables");
  // Counted here and handed over when asked, since a Counter checks and hashes its labels on every call.
  const outcomes = new Map<string, number>();
  new Counter({
    name: "manalog_commands_total",
    help: "Commands answered, by outcome: ok or the refusal's code",
    labelNames: ["outcome"],
    registers,
    collect() {
      for (const [outcome, count] of outcomes) this.inc({ outcome }, count);
      outcomes.clear();
    },
  });
  const seconds = new Histogram({
    name: "manalog_command_seconds",
    help: "Time from a command's arrival to its reply",
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers,
  });
  return {
    registry,
    countCommand(outcome, ms) {
      outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
      seconds.observe(ms / 1000);
    },
  };
}
