import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Replica as SyncedReplica } from "../../../client-sdk/connection/replica.js";
import { Mirror as SyncedMirror } from "../../../server/rooms/mirror.js";

afterEach(() => void vi.restoreAllMocks());

// Neither side knows what a sight is, so any JSON will do for one.
const about = { name: "Friday", archived: false, seats: [] };

class Mirror<Document> {
  readonly #mirror: SyncedMirror;
  constructor(document: Document) {
    this.#mirror = new SyncedMirror(document as never, about);
  }
  update = (document: Document) => this.#mirror.update(document as never, about);
  whole = () => this.#mirror.whole();
}

class Replica<Document> extends SyncedReplica {
  get document() {
    return this.sight as Document;
  }
}

function pair<Document extends object>(document: Document) {
  const mirror = new Mirror(document);
  const replica = new Replica<Document>(mirror.whole());
  const update = (next: Document) => {
    const patch = mirror.update(next);
    if (patch) replica.patch(patch);
    return patch;
  };
  return { mirror, replica, update };
}

// Few names and values, so that one document is often a small change of the last, or a return to an earlier one.
const name = fc.constantFrom("a", "b", "1", "__proto__", "constructor", 'x,"y', "\ud800");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, undefined, true, 0, 1, -1, -2, 0.1, 2 ** 31, 2 ** 24 + 1, "", "\ufeff", "é😀", "[]"),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.array(fc.tuple(name, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));

test("a replica equals the document, key order included, whenever it joined", () => {
  const step = fc.record({ value, joins: fc.boolean(), reads: fc.boolean() });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: "max" }), (steps) => {
      const mirror = new Mirror<object>({});
      const replicas = [new Replica(mirror.whole())];
      const read: [unknown, string][] = [];
      for (const { value, joins, reads } of steps) {
        const patch = mirror.update({ value });
        if (patch) for (const replica of replicas) replica.patch(patch);
        if (joins) replicas.push(new Replica(mirror.whole()));
        if (reads) for (const { document } of replicas) read.push([document, JSON.stringify({ value })]);
      }
      // Compared at the end, so that a later patch that changed an earlier document would show.
      for (const [document, json] of read) expect(JSON.stringify(document)).toBe(json);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("so does it when each document is a small edit of the last, sharing the rest", () => {
  const edit = fc.record({
    turns: fc.array(fc.nat(5), { maxLength: 3 }),
    how: fc.nat(2),
    name,
    value,
    joins: fc.boolean(),
  });
  const edited = (old: any, [turn, ...turns]: number[], change: { how: number; name: string; value: unknown }): any => {
    if (typeof old !== "object" || old === null) return change.value;
    let fields = Object.entries(old);
    const at = (turn ?? 0) % (fields.length || 1);
    if (turns.length > 0 && fields[at]) fields[at] = [fields[at][0], edited(fields[at][1], turns, change)];
    else if (change.how === 0) fields = fields.filter((_, index) => index !== at);
    else fields.push([change.name, change.value]);
    return Array.isArray(old) ? fields.map(([, item]) => item) : Object.fromEntries(fields);
  };
  fc.assert(
    fc.property(
      fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { maxLength: 25, size: "max" }),
      (commands) => {
        let document = { a: [{ b: 1 }, { b: 2 }, [1, 1, 1]], b: { a: { a: [0] }, b: {}, c: 1 } };
        const mirror = new Mirror(document);
        const replicas = [new Replica(mirror.whole())];
        for (const edits of commands) {
          for (const change of edits) document = edited(document, change.turns, change);
          const patch = mirror.update(document);
          if (patch) for (const replica of replicas) replica.patch(patch);
          if (edits[0]!.joins) replicas.push(new Replica(mirror.whole()));
          expect(JSON.stringify(replicas.at(-1)!.document)).toBe(JSON.stringify(document));
        }
        expect(JSON.stringify(replicas[0]!.document)).toBe(JSON.stringify(document));
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("taking one of many out does not send the others again", () => {
  const many = Array.from({ length: 60 }, (_, id) => ({ id }));
  const documentOf = (list: typeof many) => ({
    list,
    byId: Object.fromEntries(list.map((one) => [`c${one.id}`, one])),
  });
  const { replica, update } = pair(documentOf(many));
  const fewer = documentOf(many.filter(({ id }) => id !== 7));
  expect(update(fewer)!.length).toBeLessThan(50);
  expect(replica.document).toEqual(fewer);
});

test("a list that grows and returns to what a newcomer was sent reaches both the newcomer and the rest", () => {
  const { mirror, replica, update } = pair({ list: [1, 2] });
  update({ list: [] });
  update({ list: [7] });
  const newcomer = new Replica(mirror.whole());
  for (const list of [[7, 8], [7], []]) {
    newcomer.patch(update({ list })!);
    expect([replica.document, newcomer.document]).toEqual([{ list }, { list }]);
  }
});

test("a newcomer's state holds no trace of what has been taken out", () => {
  const { mirror, update } = pair<object>({ foes: { lich: { hp: 9001 }, rat: { hp: 2, plan: "ambush" } } });
  update({ foes: { lich: { hp: 9002 }, rat: { hp: 2, plan: "" } } });
  update({ foes: { rat: { hp: 2, plan: "" } } });
  expect(mirror.whole().toString()).not.toMatch(/lich|900|ambush/);
});

test("a number in play costs a few bytes, and the rest keeps its identity", () => {
  const sheet = { story: "long ".repeat(100) };
  const { replica, update } = pair({ mira: { sheet, pool: 30 } });
  const before = replica.document;
  update({ mira: { sheet, pool: 29 } });
  expect(update({ mira: { sheet, pool: 28 } })!.length).toBeLessThan(10);
  expect(update({ mira: { sheet: { ...sheet }, pool: 28 } })).toBeUndefined();
  expect(replica.document.mira.sheet).toBe(before.mira.sheet);
  expect(before.mira.pool).toBe(30);
});

test("fractions arrive exactly, and an object may have more fields than a schema", () => {
  const wide = (value: number) => Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`f${index}`, value]));
  const { replica, update } = pair(wide(0));
  update(wide(1 / 3));
  expect(replica.document).toEqual(wide(1 / 3));
});

test("one patch may add very many fields to an object", () => {
  const { replica, update } = pair<Record<string, number>>({ first: 0 });
  const book = Object.fromEntries(Array.from({ length: 50_000 }, (_, index) => [`spell-${index}`, index]));
  update({ first: 0, ...book });
  expect(JSON.stringify(replica.document) === JSON.stringify({ first: 0, ...book })).toBe(true);
});

test("a state and a patch far larger than the encoder's buffer arrive whole, with no warning", () => {
  const warn = vi.spyOn(console, "warn");
  const { replica, update } = pair({ book: "é".repeat(400_000) });
  expect(replica.document.book).toHaveLength(400_000);
  update({ book: "語".repeat(900_000) });
  expect(replica.document.book === "語".repeat(900_000)).toBe(true);
  expect(warn).not.toHaveBeenCalled();
});

test("patches that a stalled reader has not yet taken are not overwritten by later ones", () => {
  const mirror = new Mirror({ pool: 0 });
  const replica = new Replica(mirror.whole());
  const backlog = [1, 2, 3].map((pool) => mirror.update({ pool })!);
  const seen = backlog.map((patch) => {
    replica.patch(patch);
    return replica.document;
  });
  expect(seen).toEqual([{ pool: 1 }, { pool: 2 }, { pool: 3 }]);
});

test("the sight and what is about the table change apart or together", () => {
  const mirror = new SyncedMirror({ seq: 1 } as never, about);
  const replica = new SyncedReplica(mirror.whole());
  const { sight } = replica;
  replica.patch(mirror.update({ seq: 1 } as never, { ...about, name: "Saturday" })!);
  expect(replica.sight).toBe(sight);
  expect(replica.about.name).toBe("Saturday");
  replica.patch(mirror.update({ seq: 2 } as never, { ...about, archived: true })!);
  expect([replica.sight, replica.about]).toEqual([{ seq: 2 }, { ...about, archived: true }]);
});
