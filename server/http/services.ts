import type { Registry } from "prom-client";
import type { Reservation } from "../../shared/protocol/api.js";
import type { Rates } from "../access/rates.js";
import type { Store } from "../store/store.js";
import type { Log } from "../tables/services.js";
import type { Guards } from "./guards.js";

/** What a client says of itself as it joins. */
export interface Joiner {
  readonly visitor?: string;
  readonly stock?: boolean;
}

/** What the routes work with. */
export interface Services {
  readonly store: Store;
  readonly guards: Guards;
  readonly rates: Rates;
  readonly log: Log;
  readonly metrics: Registry;
  readonly rooms: {
    readonly closing: boolean;
    reserve(table: string, pass: Joiner & { readonly hash: string }): Promise<Reservation | undefined>;
    changed(table: string): Promise<void>;
  };
  /** The origins at which other devices reach this server. */
  addresses(): readonly string[];
}
