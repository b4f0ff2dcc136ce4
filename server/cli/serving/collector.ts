import { setFlagsFromString } from "node:v8";

/** Settings of V8's garbage collector that suit a server of immutable tables. They hold for the whole process. */
export const collectorFlags = [
  // A table's state outlives a collection or two and is then replaced. V8 takes it to be lasting and makes its like in the
  // old generation, where each dead one keeps alive all that it points to.
  "--no-allocation-site-pretenuring",
  // So little survives that sharing it out among threads costs more than copying it.
  "--no-parallel-scavenge",
];

export function tuneCollector(): void {
  for (const flag of collectorFlags) setFlagsFromString(flag);
}
