import { RateLimiterMemory } from "rate-limiter-flexible";
import { type Refusal, refuse } from "../../shared/core/refusal.js";

const rateWindowSeconds = 10;

/** How many of each one link (for spectators' requests, one device) may make in a window. */
export const allowances = { commands: 600, requests: 600, joins: 3000 } as const;

export type Rated = keyof typeof allowances;

/** Gives a refusal if `key` has used up its allowance. Calls settle in the order they were made. */
export type Rates = (rated: Rated, key: string) => Promise<Refusal | undefined> | undefined;

export const noRates: Rates = () => undefined;

/** Counted in this process's memory, which is enough because one process has all of a table's sockets. */
export function limitedRates(): Rates {
  const limiter = (points: number): RateLimiterMemory => new RateLimiterMemory({ points, duration: rateWindowSeconds });
  const limiters = {
    commands: limiter(allowances.commands),
    requests: limiter(allowances.requests),
    joins: limiter(allowances.joins),
  };
  return (rated, key) =>
    limiters[rated].consume(key).then(
      () => undefined,
      () =>
        refuse("limit", `The limit is ${allowances[rated]} ${rated} in ${rateWindowSeconds} seconds. Wait a moment.`),
    );
}
