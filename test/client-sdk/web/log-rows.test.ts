import fc from "fast-check";
import { expect, test } from "vitest";
import { LogRows } from "../../../client-sdk/web/log/log-rows.js";

/** A log of which a seat may read only some entries, answered in pages as the server does. */
function pagesOf(readable: (seq: number) => boolean, text = () => "") {
  const asked: number[] = [];
  async function read({ to, limit }: any): Promise<any> {
    asked.push(to);
    const entries: unknown[] = [];
    let seq = to;
    for (; seq > Math.max(0, to - 5000) && entries.length < limit; seq--)
      if (readable(seq)) entries.unshift({ seq, text: text() });
    return { entries, ...(seq > 0 && { next: seq }) };
  }
  return { asked, read };
}

async function look(rows: LogRows, from: number, to = from + 30): Promise<void> {
  for (let unread = rows.firstUnread(from, to); unread; unread = rows.firstUnread(from, to))
    await rows.readAround(unread);
}

test("any place in 100,000 entries is one page away, and far places are forgotten", async () => {
  const { asked, read } = pagesOf(() => true);
  const rows = new LogRows(100_000, {}, read);
  for (let row = 0; row < 100_000; row += 1000) await look(rows, row);
  expect(asked).toHaveLength(100);
  expect(rows.seqs).toHaveLength(100_000);
  expect(rows.entry(1000)).toBeDefined();
  expect(rows.seqs.filter((seq) => rows.entry(seq)).length).toBeLessThan(6000);
});

test("wherever the reader jumps, the rows end up as exactly the readable entries", async () => {
  const jumps = fc.array(fc.nat(12_000), { maxLength: 8 });
  const reading = fc.asyncProperty(
    fc.nat(12_000),
    fc.constantFrom(1, 2, 7, 400, 6000, 20_000),
    jumps,
    async (head, every, places) => {
      const rows = new LogRows(head, { text: "some" }, pagesOf((seq) => seq % every === 0).read);
      for (const place of places) await look(rows, place);
      for (let row = 0; row < rows.seqs.length; row += 30) await look(rows, row);
      expect(rows.seqs).toEqual(
        Array.from({ length: Math.floor(head / every) }, (_, index) => (index + 1) * every).reverse(),
      );
    },
  );
  await fc.assert(reading, { seed: 6, numRuns: 40 });
});

test("forgetting has every row read again, even a page that was on its way", async () => {
  let text = "before";
  const rows = new LogRows(
    10,
    {},
    pagesOf(
      () => true,
      () => text,
    ).read,
  );
  await look(rows, 0);
  rows.forget("stay");
  const onItsWay = rows.readAround(10);
  text = "after";
  rows.forget("stay");
  await onItsWay;
  await look(rows, 0);
  expect([10, 4].map((seq) => rows.entry(seq)?.text)).toEqual(["after", "after"]);
});
