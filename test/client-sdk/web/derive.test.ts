import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { fieldsOf } from "../../../client-sdk/web/forms/derive.js";
import { settled } from "../../../client-sdk/web/forms/values.js";
import { part, yesNo } from "../../../shared/core/fields.js";
import { emptyOf } from "../../../shared/core/patches.js";
import { anyCase, few, name, upTo, whole } from "../../../shared/core/shapes.js";
import { gmSeat, sightOf } from "../../../shared/engine.js";
import { moveDeclarations } from "../../../shared/table/commands.js";
import { plausible } from "../../support/plausible.js";
import { newTable } from "../../support/table.js";

const sight = sightOf((await newTable()).state, 0, gmSeat);
const scopeOf = (here: any) => ({ sight, gm: true, command: here, here });
const formula = z.union([z.int(), z.string()]);

test.each([
  [name, { blank: undefined, control: { kind: "text" } }],
  [z.optional(whole(1, 9)), { blank: "", control: { kind: "number", min: 1, max: 9, step: 1 } }],
  [yesNo, { control: { kind: "flag" } }],
  [z.nullish(anyCase(["red", "blue"])), { blank: "Not given", control: { kind: "choice" } }],
  [z.union([z.boolean(), z.literal("improved")]), { control: { kind: "choice" } }],
  [formula, { control: { kind: "text", numeric: true } }],
  [few(z.enum(["a", "b"]), 2), { control: { kind: "several" } }],
  [few(z.enum([..."abcdefghijklmnop"]), 2), { control: { kind: "many" } }],
  [z.array(whole(0)).check(z.length(2)), { control: { kind: "row", labels: ["From", "To"] } }],
  [z.object({ a: z.optional(whole(0)) }), { control: { kind: "each" } }],
  [
    z.optional(z.object({ steps: few(z.object({ name }), 3) })),
    { control: { kind: "group", starts: { steps: [{}] } } },
  ],
  [upTo(name, few(name, 3), 3), { control: { kind: "cases", single: true } }],
])("shape %# gets the control that fits it, and a label from its key", (shape, field) => {
  expect(fieldsOf({ someField: shape })).toMatchObject([{ key: "someField", label: "Some field", ...field }]);
});

test("a kind is picked by its label, and another kind keeps only what fits it", () => {
  const kind = (type: string, label: string, fields: object) =>
    part(label, z.object({ type: z.literal(type), ...fields }));
  const rule = z.discriminatedUnion("type", [
    kind("modify", "Changes a number", { to: z.enum(["str"]), amount: formula, penalty: yesNo }),
    kind("immune", "Makes immune", { to: few(name, 3), amount: formula }),
  ]);
  const { fields } = fieldsOf({ rules: part("Rules", few(rule, 3), { item: "rule" }) })[0]!.control as any;
  expect(fields[0].label).toBe("Kind of rule");
  expect(fields[0].control.options()).toEqual([
    ["modify", "Changes a number"],
    ["immune", "Makes immune"],
  ]);
  const changed = fields[0].sets(scopeOf({ type: "immune", to: "str", amount: 5, penalty: true }));
  expect(settled(fields, scopeOf(changed))).toEqual({ type: "immune", amount: 5 });
});

test("a shape that holds itself has a form", () => {
  const tree: any = z.object({
    name,
    branches: z.optional(
      few(
        z.lazy(() => tree),
        3,
      ),
    ),
  });
  const deep = { name: "a", branches: [{ name: "b", branches: [{ name: " c " }] }] };
  expect(settled(fieldsOf(tree.shape), scopeOf(deep))).toHaveProperty("branches.0.branches.0.name", "c");
});

test.each(moveDeclarations)(
  "whatever $type takes is still taken after passing through its derived fields",
  ({ shape, fields }) => {
    const derived = fieldsOf(fields);
    fc.assert(
      fc.property(plausible(shape), (command) => {
        expect(shape.safeParse(settled(derived, scopeOf(command))).success).toBe(shape.safeParse(command).success);
      }),
      { seed: 3, numRuns: 30 },
    );
  },
);

test("an edit empties a field with the value that its shape takes", () => {
  expect([z.nullish(name), yesNo, few(name, 3), name].map(emptyOf)).toEqual([null, false, [], undefined]);
});
