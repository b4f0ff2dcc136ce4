import { noRates } from "../../../server/access/rates.js";
import { LiveTable } from "../../../server/rooms/live-table.js";
import type { Store } from "../../../server/store/store.js";
import type { Bug } from "./bugs.js";
import { type Caller, reached } from "./store.js";
import type { World } from "./world.js";

/** One life of a server process. It runs the real live table and writer, and stands in for Colyseus. */
export class Server implements Caller {
  alive = true;
  liveTable: LiveTable | undefined;
  /** Each closes one of its sockets, as the system does when a process dies. */
  readonly sockets = new Set<() => void>();
  #pausedUntil = 0;
  #cutOffUntil = 0;
  #opening: Promise<LiveTable | undefined> | undefined;

  constructor(private readonly cluster: Cluster) {}

  get cutOff() {
    return this.cluster.world.now < this.#cutOffUntil;
  }

  readonly after = (ms: number, run: () => void) => {
    const { world } = this.cluster;
    const wake = () => {
      if (world.now < this.#pausedUntil) cancel = world.after(this.#pausedUntil - world.now, wake);
      else if (this.alive) run();
    };
    let cancel = world.after(ms, wake);
    return () => cancel();
  };

  crash() {
    if (!this.alive) return;
    this.alive = false;
    for (const close of this.sockets) close();
    this.cluster.replace(this);
  }

  pause(ms: number) {
    this.#pausedUntil = Math.max(this.#pausedUntil, this.cluster.world.now + ms);
  }

  loseStore(ms: number) {
    this.#cutOffUntil = this.cluster.world.now + ms;
  }

  /** The server that has the table: this one if it can take it, and else the last that did. */
  async owner(): Promise<Server | undefined> {
    if (this.liveTable) return this;
    this.#opening ??= this.#open().finally(() => {
      this.#opening = undefined;
    });
    return (await this.#opening) ? this : this.cluster.listed;
  }

  async #open() {
    const { world, store, bug, table, errors } = this.cluster;
    const sound = reached(store, world, this);
    const quiet = () => {};
    const liveTable = await LiveTable.open(
      {
        store: bug.server?.(sound, world) ?? sound,
        clock: { now: () => world.now, after: this.after, letOthersRun: async () => {} },
        log: { info: quiet, warn: quiet, error: (fields) => errors.push((fields as { err: Error }).err) },
        rates: noRates,
        countCommand: quiet,
      },
      table,
    );
    if (!liveTable || liveTable.writer.stopped) return undefined;
    if (this.cluster.servers.some((other) => other.alive && other.liveTable)) world.count("two owners");
    this.liveTable = liveTable;
    this.cluster.listed = this;
    liveTable.onEnd = () => {
      this.liveTable = undefined;
    };
    return liveTable;
  }
}

/** Two servers on one store, each started again some time after it dies. */
export class Cluster {
  readonly servers = [new Server(this), new Server(this)];
  /** What the servers logged as errors. */
  readonly errors: Error[] = [];
  listed: Server | undefined;

  constructor(
    readonly world: World,
    readonly store: Store,
    readonly table: string,
    readonly bug: Bug,
  ) {}

  replace(dead: Server) {
    this.world.after(this.world.chance.int(1, 4000), () => {
      this.servers[this.servers.indexOf(dead)] = new Server(this);
    });
  }

  /** Perhaps does one of the servers some harm. */
  trouble() {
    const { world } = this;
    const server = world.chance.pick(this.servers);
    if (world.strikes("crash at any time", 30)) server.crash();
    else if (world.strikes("server paused", 30)) server.pause(world.chance.int(100, 12_000));
    else if (world.strikes("server cut off from the store", 30)) server.loseStore(world.chance.int(100, 12_000));
    else if (world.strikes("server drained", 30)) server.after(0, () => server.liveTable?.writer.drain());
  }
}
