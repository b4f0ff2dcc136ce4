import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { part } from "../../shared/core/fields.js";
import { outlineOf } from "../../shared/core/outline.js";
import { commandDeclarations, parseCommand } from "../../shared/protocol/command.js";
import { parseAs } from "../../shared/protocol/parse.js";
import { parseQuery } from "../../shared/protocol/queries.js";
import { seatRequestShape } from "../../shared/protocol/seats.js";
import { plausible } from "../support/plausible.js";

const validatorWords =
  /Invalid|expected|received|Too (big|small)|Unrecognized|unworded|undefined|\[object|[<>]=|is not written/;
const junk = fc.constantFrom<unknown>(
  undefined,
  null,
  "",
  "?!",
  "x".repeat(10_001),
  2.5,
  -1e9,
  1e17,
  true,
  [],
  [[]],
  {},
);

/** The value with one thing in it, at any depth, replaced. */
function mangled(value: any, steps: number[], by: unknown): unknown {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0 || steps.length === 0) return by;
  const key = keys[steps[0]! % keys.length]!;
  return Object.assign(structuredClone(value), { [key]: mangled(value[key], steps.slice(1), by) });
}

function refusalsOf(sample: fc.Arbitrary<unknown>, parse: (input: unknown) => any): string[] {
  const inputs = fc.sample(fc.tuple(sample, fc.array(fc.nat(), { minLength: 1, maxLength: 10 }), junk), {
    seed: 14,
    numRuns: 150,
  });
  const messages = inputs.flatMap(([value, steps, by]) => parse(mangled(value, steps, by)).message ?? []);
  expect(messages.length).toBeGreaterThan(20);
  for (const message of messages) {
    expect(message).not.toMatch(validatorWords);
    expect(message).toMatch(/^[A-Z"].*[.?]$/);
  }
  return messages;
}

function labelsIn(shape: any, seen = new Set()): string[] {
  if (seen.has(shape)) return [];
  seen.add(shape);
  const { notes, item, value, fields = {}, kinds = [], options = [] } = outlineOf(shape) as any;
  const inner = [item, value, ...options, ...[{ fields }, ...kinds].flatMap((kind) => Object.values(kind.fields))];
  return [notes.label ?? [], ...inner.filter(Boolean).map((each) => labelsIn(each, seen))].flat();
}

test.each(commandDeclarations)("a mangled $type is refused in plain words, by a field's label", ({ shape, fields }) => {
  const sample = plausible(shape).map((command: any) =>
    "command" in fields ? { ...command, command: { type: "encounter.end" } } : command,
  );
  const labels = [...labelsIn(shape), "Kind of "];
  for (const message of refusalsOf(sample, parseCommand))
    if (!/^(A command is|There is no command|The command)/.test(message))
      expect(
        labels.some((label) => message.startsWith(label) || message.includes(` in ${label}`)),
        message,
      ).toBe(true);
});

test("mangled queries and seat requests are refused in plain words", () => {
  const as = { role: "player", characters: ["mira"] };
  refusalsOf(
    fc.constantFrom(
      { type: "log", from: 1, limit: 5, kind: ["cast"], text: "fire", as },
      { type: "sightAt", seq: 1, history: "ruled" },
      { type: "trace", path: ["characters", "mira"] },
      { type: "series", character: "mira", points: 5 },
    ) as fc.Arbitrary<unknown>,
    parseQuery,
  );
  refusalsOf(plausible(seatRequestShape), (input) => parseAs(seatRequestShape, input, "The request"));
});

test("a field is named by the label that it has in its own kind", () => {
  const kind = (type: string, label: string) => z.object({ type: z.literal(type), amount: part(label, z.int()) });
  const rules = z.array(z.discriminatedUnion("type", [kind("heal", "Healing"), kind("miss", "Percent")]));
  const shape = z.object({ rules: part("Rules", rules, { item: "rule" }) });
  const refusal = (...given: object[]) => (parseAs(shape, { rules: given }, "It") as any).message;
  expect(refusal({ type: "heal", amount: 1 }, { type: "miss" })).toBe("Percent (rule 2) is missing.");
  expect(refusal({ type: "fly" })).toBe("Kind of rule must be heal or miss.");
});
