import { MemoryLog } from "../../server/store/memory-log.js";
import { digest } from "../../server/tables/digest.js";
import { isRefusal } from "../../shared/core/refusal.js";
import { Chronicle } from "../../shared/history/chronicle.js";
import { revisionOf } from "../../shared/history/log/entry.js";
import { headerLine } from "../../shared/history/log/header.js";
import { gmSeat, type Seat } from "../../shared/history/seat.js";
import { parseCommand } from "../../shared/protocol/command.js";
import { answer, parseQuery } from "../../shared/protocol/queries.js";
import { viewOf } from "../../shared/view/sheet/view.js";
import { sightOf } from "../../shared/view/visibility/sight.js";

export const spectator: Seat = { id: "watcher", role: "spectator", characters: [] };

export function player(...characters: string[]): Seat {
  return { id: `player-of-${characters.join("-")}`, role: "player", characters };
}

/** A table in memory: the real log, chain and rulings, with no server around them. */
export class TestTable {
  constructor(
    readonly log: MemoryLog,
    readonly chronicle: Chronicle,
    readonly secret: string,
  ) {}

  static async open(log: MemoryLog, secret: string) {
    return new TestTable(log, await Chronicle.open(log, { digest, secret }), secret);
  }

  get state() {
    return this.chronicle.table;
  }

  get view(): any {
    return this.viewFor(gmSeat);
  }

  sightFor(seat: Seat) {
    return sightOf(this.state, this.chronicle.seq, seat);
  }

  viewFor(seat: Seat): any {
    return viewOf(this.sightFor(seat));
  }

  async send(input: unknown, seat = gmSeat): Promise<any> {
    const command = parseCommand(input);
    const proposal = isRefusal(command) ? command : await this.chronicle.propose({ command, seat, at: 0 });
    if (!proposal.ok) return proposal;
    await this.log.add([proposal]);
    this.chronicle.commit(proposal);
    await this.chronicle.snapshotIfDue();
    return { ok: true, seq: proposal.seq };
  }

  /** Sends commands that must all be accepted. */
  async play(...commands: unknown[]) {
    for (const command of commands) {
      const reply = await this.send(command);
      if (!reply.ok) throw new Error(`${JSON.stringify(command)} was refused: ${reply.message}`);
    }
    return this;
  }

  async ask(input: unknown, seat = gmSeat): Promise<any> {
    const query = parseQuery(input);
    return isRefusal(query) ? query : answer(this.chronicle, seat, query);
  }

  entry(seq: number): any {
    return JSON.parse(this.log.lines[seq]!);
  }

  reopen() {
    return TestTable.open(this.log, this.secret);
  }
}

export async function newTable(secret = "a test's secret") {
  const log = new MemoryLog();
  await log.add([{ seq: 0, line: headerLine({ at: 0, origin: "created" }, secret, digest) }]);
  return TestTable.open(log, secret);
}

export async function tableAfter(...commands: unknown[]) {
  return (await newTable()).play(...commands);
}

/** A table that opens from these lines of a log. */
export async function tableOf(lines: readonly string[], secret = "a secret of its own") {
  const log = new MemoryLog();
  await log.add(lines.map((line, seq) => ({ seq, line, revision: revisionOf(JSON.parse(line)) })));
  return TestTable.open(log, secret);
}
