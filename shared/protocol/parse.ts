import type * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { type Refusal, refuse } from "../core/refusal.js";

const { localeError } = english();

function sentenceFor(issue: z.core.$ZodIssue): string {
  const field = issue.path.join(".").slice(0, 100);
  if (issue.code === "unrecognized_keys")
    return `there is no field "${[field, issue.keys[0]?.slice(0, 60)].filter(Boolean).join(".")}"`;
  if (issue.code === "invalid_key") return `${field} ${issue.issues[0]?.message}`;
  if (issue.input === undefined && issue.code !== "custom") return `${field} is missing`;
  const problem = issue.message.replace(/^Invalid (input|option): /, "").replace(/^Too (big|small): /, "");
  return problem.startsWith("must") ? `${field} ${problem}` : `${field}: ${problem}`;
}

/** Checks a value from outside. `what` opens the sentence of a refusal. */
export function parseAs<Shape extends z.ZodMiniType>(
  shape: Shape,
  input: unknown,
  what: string,
): z.output<Shape> | Refusal {
  const quick = shape.safeParse(input);
  if (quick.success) return quick.data;
  const issue = shape.safeParse(input, { error: localeError, reportInput: true }).error?.issues[0] as z.core.$ZodIssue;
  const tooLong = issue.code === "too_big" && (issue.origin === "string" || issue.origin === "array") && !issue.exact;
  return refuse(tooLong ? "limit" : "invalid", `${what}: ${sentenceFor(issue)}.`);
}
