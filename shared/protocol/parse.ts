import type * as z from "zod/mini";
import { notesOf } from "../core/fields.js";
import { own } from "../core/records.js";
import { type Refusal, refuse } from "../core/refusal.js";
import { count, list } from "../core/words.js";

type Shape = z.core.$ZodType;
type Issue = z.core.$ZodIssue;

/** The shapes that lie one step along a path. A union gives one for each option that has the step. */
function shapesAt(shape: Shape, key: PropertyKey): Shape[] {
  const { def } = (shape as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return shapesAt(def.innerType, key);
  if (def.type === "union") return def.options.flatMap((option) => shapesAt(option, key));
  if (def.type === "array") return [def.element];
  if (def.type === "record") return [def.valueType];
  const field = def.type === "object" ? own(def.shape, String(key)) : undefined;
  return field ? [field] : [];
}

/** A field by its label, and where it is if it is one of several: `Class level (class 2)`. */
function nameAt(root: Shape, input: unknown, path: readonly PropertyKey[]): string {
  let [shapes, value, name] = [[root], input, ""];
  const places: string[] = [];
  for (const key of path) {
    const outer = shapes[0] && notesOf(shapes[0]);
    shapes = shapes.flatMap((shape) => shapesAt(shape, key));
    const label = shapes[0] && notesOf(shapes[0])?.label;
    if (Array.isArray(value)) {
      if (value.length > 1) places.push(`${outer?.item ?? "item"} ${Number(key) + 1}`);
    } else if (label) name = label;
    else name = `"${String(key).slice(0, 60)}"${name && ` in ${name}`}`;
    value = (value as Record<PropertyKey, unknown> | null | undefined)?.[key];
  }
  return places.length > 0 ? `${name} (${places.join(", ")})` : name;
}

const kinds: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
};

function bound(origin: string, amount: number | bigint, side: string): string {
  const figure = amount.toLocaleString("en");
  if (origin === "string") return `must have ${side} ${count(Number(amount), "character")}`;
  return origin === "array" ? `must have ${side} ${count(Number(amount), "item")}` : `must be ${side} ${figure}`;
}

function oneOf(values: readonly unknown[]): string {
  return `must be ${list(values.map(String), "or")}`;
}

/** Shapes give words of their own for patterns and refinements, which begin with "must". */
function problemWith(issue: Issue): string {
  if (issue.message.startsWith("must")) return issue.message;
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${kinds[issue.expected] ?? "a set of fields"}`;
    case "too_big":
      return bound(issue.origin, issue.maximum, issue.exact ? "exactly" : "at most");
    case "too_small":
      if (issue.origin === "string") return "cannot be empty";
      return bound(issue.origin, issue.minimum, issue.exact ? "exactly" : issue.inclusive ? "at least" : "more than");
    case "not_multiple_of":
      return `must be a multiple of ${issue.divisor}`;
    case "invalid_value":
      return oneOf(issue.values);
    case "invalid_key":
      return problemWith(issue.issues[0] as Issue);
    case "invalid_union":
      if ("options" in issue && issue.options) return oneOf(issue.options);
      return `must be ${list([...new Set(issue.errors.map(([first]) => problemWith(first as Issue).replace("must be ", "")))], "or")}`;
    default:
      return "is not written as it should be";
  }
}

/** Of a union's options, the one that the value was meant for is the one that got inside it. */
function innermost(issue: Issue): Issue {
  if (issue.code !== "invalid_union") return issue;
  const meant = issue.errors
    .flat()
    .find(({ path, code }) => path.length > 0 || (code !== "invalid_type" && code !== "invalid_value"));
  return meant ? innermost({ ...meant, path: [...issue.path, ...meant.path] }) : issue;
}

/** Checks a value from outside. `what` is the whole of it, in words. */
export function parseAs<Whole extends z.ZodMiniType>(
  shape: Whole,
  input: unknown,
  what: string,
  labelled: Shape = shape,
): z.output<Whole> | Refusal {
  const quick = shape.safeParse(input);
  if (quick.success) return quick.data;
  const issue = innermost(shape.safeParse(input, { error: wholeNumbers, reportInput: true }).error?.issues[0] as Issue);
  const name = nameAt(labelled, input, issue.path) || what;
  if (issue.code === "unrecognized_keys")
    return refuse("invalid", `${name} has no field "${issue.keys[0]?.slice(0, 60)}".`);
  const tooLong = issue.code === "too_big" && (issue.origin === "string" || issue.origin === "array") && !issue.exact;
  return refuse(tooLong ? "limit" : "invalid", `${name} ${problemWith(issue)}.`);
}

/** Text in a whole number's place is reported as wanting any number. */
function wholeNumbers({ code, input, inst }: z.core.$ZodRawIssue): string | undefined {
  const wantsWhole = (inst?._zod.def as { format?: string } | undefined)?.format === "safeint";
  return code === "invalid_type" && input !== undefined && wantsWhole ? "must be a whole number" : undefined;
}
