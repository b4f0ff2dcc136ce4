import fc from "fast-check";
import { expect, test } from "vitest";
import { asJson } from "../../../server/rooms/as-json.js";

test("a message comes to what JSON would have made of it", () => {
  const values = fc.anything({ withBigInt: true, withSparseArray: true, key: fc.stringMatching(/^[a-z0-9]{1,3}$/) });
  fc.assert(
    fc.property(values, (value) => {
      const text = JSON.stringify({ value }, (_, part) => (typeof part === "bigint" ? Number(part) : part));
      expect(asJson(structuredClone(value))).toStrictEqual(JSON.parse(text));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([new Date(0), new Map(), new Set(), Buffer.from("bytes"), /pattern/, Object.create({ type: "rest" })])(
  "one that holds %o is refused",
  (thing) => expect(asJson({ command: { type: "note", text: [thing] } })).toBeUndefined(),
);
