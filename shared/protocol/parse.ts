import type * as z from "zod/mini";
import { outlineOf, type Shape } from "../core/outline.js";
import { own } from "../core/records.js";
import { type Refusal, refuse } from "../core/refusal.js";
import { count, list } from "../core/words.js";

type Issue = z.core.$ZodIssue;

/** The shape that lies one step along a path. Of several kinds, the value's own says which. */
function shapeAt(shape: Shape, value: unknown, key: PropertyKey): Shape | undefined {
  const outline = outlineOf(shape);
  switch (outline.is) {
    case "list":
      return outline.item;
    case "record":
      return outline.value;
    case "fields":
      return own(outline.fields, String(key));
    case "kinds": {
      const kind = outline.kinds.find(({ word }) => word === stepInto(value, outline.by)) ?? outline.kinds[0];
      return kind && own(kind.fields, String(key));
    }
    case "either":
      return outline.options.map((option) => shapeAt(option, value, key)).find(Boolean);
    default:
      return undefined;
  }
}

function stepInto(value: unknown, key: PropertyKey): unknown {
  return (value as Record<PropertyKey, unknown> | null | undefined)?.[key];
}

/** A field by its label, and where it is if it is one of several: `Class level (class 2)`. */
function nameAt(root: Shape, input: unknown, path: readonly PropertyKey[]): string {
  let [shape, value, name, noun]: [Shape | undefined, unknown, string, string] = [root, input, "", ""];
  const places: string[] = [];
  for (const key of path) {
    const outer = shape && outlineOf(shape);
    shape = shape && shapeAt(shape, value, key);
    const label = shape && outlineOf(shape).notes.label;
    if (Array.isArray(value)) {
      noun = outer?.notes.item ?? "item";
      if (value.length > 1) places.push(`${noun} ${Number(key) + 1}`);
    } else if (label && outer?.is !== "record") name = label;
    else if (noun && outer?.is === "kinds" && key === outer.by) name = `Kind of ${noun}`;
    else name = `"${String(key).slice(0, 60)}"${name && ` in ${name}`}`;
    value = stepInto(value, key);
  }
  return places.length > 0 ? `${name} (${places.join(", ")})` : name;
}

const kinds: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  null: "null",
};

function bound(origin: string, amount: number | bigint, side: string): string {
  const figure = amount.toLocaleString("en");
  if (origin === "string") return `must have ${side} ${count(Number(amount), "character")}`;
  return origin === "array" ? `must have ${side} ${count(Number(amount), "item")}` : `must be ${side} ${figure}`;
}

function oneOf(values: readonly unknown[]): string {
  return `must be ${list(values.map(String), "or")}`;
}

/** A shape may give words of its own: the end of a sentence, which begins with "must". */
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
  const issue = innermost(shape.safeParse(input, { error: plainly, reportInput: true }).error?.issues[0] as Issue);
  // Or it may give the whole sentence.
  if (issue.message !== unworded && !issue.message.startsWith("must")) return refuse("invalid", issue.message);
  const name = nameAt(labelled, input, issue.path) || what;
  if (issue.code === "unrecognized_keys")
    return refuse("invalid", `${name} has no field "${issue.keys[0]?.slice(0, 60)}".`);
  const tooLong = issue.code === "too_big" && (issue.origin === "string" || issue.origin === "array") && !issue.exact;
  return refuse(tooLong ? "limit" : "invalid", `${name} ${problemWith(issue)}.`);
}

const unworded = "unworded";

/** Keeps the validator's own wording out. Text in a whole number's place is reported as wanting any number. */
function plainly({ code, input, inst }: z.core.$ZodRawIssue): string {
  const wantsWhole = (inst?._zod.def as { format?: string } | undefined)?.format === "safeint";
  return code === "invalid_type" && input !== undefined && wantsWhole ? "must be a whole number" : unworded;
}
