import fc from "fast-check";
import { outlineOf, type Shape, type Shapes } from "../../shared/core/outline.js";

const texts = ["mira", "damage", "1d6 + 2", "magic"];

function fieldsOf(shapes: Shapes, depth: number): fc.Arbitrary<object> {
  const needed = Object.keys(shapes).filter((key) => !outlineOf(shapes[key]!).optional);
  const entries = Object.entries(shapes).filter(([key]) => depth < 8 || needed.includes(key));
  const model = Object.fromEntries(entries.map(([key, shape]) => [key, later(shape, depth + 1)]));
  return fc.record(model, { requiredKeys: needed, noNullPrototype: true });
}

/** Shapes nest too deep to build every branch ahead. */
function later(shape: Shape, depth: number): fc.Arbitrary<unknown> {
  return fc.constant(null).chain(() => plausible(shape, depth));
}

/** Values that a declared shape takes, whether or not they make sense at a table. */
export function plausible(shape: Shape, depth = 0): fc.Arbitrary<unknown> {
  const outline = outlineOf(shape);
  switch (outline.is) {
    case "text":
      return fc.constantFrom(...texts.filter((text) => (shape as any).safeParse(text).success));
    case "number":
      return fc.integer({ min: Math.max(outline.min ?? 1, 1), max: Math.min(outline.max ?? 9, 9) });
    case "word":
      return fc.constantFrom(...outline.words);
    case "list":
      return fc.array(later(outline.item, depth + 1), {
        minLength: outline.length ?? 1,
        maxLength: outline.length ?? 2,
      });
    case "record":
      return later(outline.value, depth + 1).map((damage) => ({ damage }));
    case "fields":
      return fieldsOf(outline.fields, depth);
    case "kinds":
      return fc.constantFrom(...outline.kinds).chain(({ fields }) => fieldsOf(fields, depth));
    case "either":
      return fc.oneof(...outline.options.map((option) => later(option, depth)));
    default:
      return fc.constant(true);
  }
}
