import type * as z from "zod/mini";
import { type FieldNotes, notesOf } from "./fields.js";

// What a declared shape takes, in the few terms that a form, the manual and a refusal need.

export type Shape = z.core.$ZodType;
export type Shapes = Readonly<Record<string, Shape>>;
export type Word = string | number | boolean;

export type Takes =
  | { readonly is: "text"; readonly longest?: number }
  | { readonly is: "number"; readonly min?: number; readonly max?: number; readonly step?: number }
  | { readonly is: "boolean" }
  | { readonly is: "word"; readonly words: readonly Word[] }
  | { readonly is: "list"; readonly item: Shape; readonly length?: number }
  | { readonly is: "record"; readonly value: Shape }
  | { readonly is: "fields"; readonly fields: Shapes }
  /** Sets of fields, told apart by the field named in `by`. */
  | { readonly is: "kinds"; readonly by: string; readonly kinds: readonly Kind[] }
  | { readonly is: "either"; readonly options: readonly Shape[] }
  | { readonly is: "anything" };

export interface Kind {
  readonly word: Word;
  readonly label?: string;
  readonly fields: Shapes;
}

export type Outline = Takes & {
  readonly optional: boolean;
  readonly nullable: boolean;
  readonly notes: Partial<FieldNotes>;
};

type Def = z.core.$ZodTypes["_zod"]["def"];
type CheckDef = z.core.$ZodChecks["_zod"]["def"];

function checkOf<Name extends CheckDef["check"]>(def: Def, name: Name): Extract<CheckDef, { check: Name }> | undefined {
  return def.checks?.map((check) => check._zod.def).findLast(({ check }) => check === name) as never;
}

function numberOf(def: Def): Takes {
  const [min, max, step] = (["greater_than", "less_than", "multiple_of"] as const).map(
    (name) => checkOf(def, name)?.value as number | undefined,
  );
  return { is: "number", min, max, step: "format" in def && def.format === "safeint" ? (step ?? 1) : step };
}

function kindsOf(option: Shape, by: string): Kind[] {
  const outline = outlineOf(option);
  if (outline.is !== "fields") return [];
  const mark = outlineOf(outline.fields[by] as Shape);
  const words = mark.is === "word" ? mark.words : [];
  return words.map((word) => ({
    word,
    label: mark.notes.words?.[String(word)] ?? outline.notes.label,
    fields: outline.fields,
  }));
}

function takesOf(def: Def): Takes {
  switch (def.type) {
    case "string":
      return { is: "text", longest: checkOf(def, "max_length")?.maximum };
    case "number":
      return numberOf(def);
    case "boolean":
      return { is: "boolean" };
    case "enum":
      return { is: "word", words: Object.values(def.entries) };
    case "literal":
      return { is: "word", words: def.values as Word[] };
    case "array":
      return { is: "list", item: def.element, length: checkOf(def, "length_equals")?.length };
    case "record":
      return { is: "record", value: def.valueType };
    case "object":
      return { is: "fields", fields: def.shape };
    case "union": {
      if (!("discriminator" in def)) return { is: "either", options: def.options };
      const by = def.discriminator as string;
      return { is: "kinds", by, kinds: def.options.flatMap((option) => kindsOf(option, by)) };
    }
    default:
      return { is: "anything" };
  }
}

function within(def: Def): Shape | undefined {
  if (def.type === "pipe") return def.out._zod.def.type === "transform" ? def.in : def.out;
  if (def.type === "lazy") return def.getter();
  return "innerType" in def ? def.innerType : undefined;
}

/** One level of a shape, seen through whatever wraps it. The outer notes win. */
export function outlineOf(shape: Shape): Outline {
  const { def } = (shape as z.core.$ZodTypes)._zod;
  const inner = within(def);
  const outline = inner ? outlineOf(inner) : { ...takesOf(def), optional: false, nullable: false, notes: {} };
  return {
    ...outline,
    optional: outline.optional || def.type === "optional" || def.type === "default",
    nullable: outline.nullable || def.type === "nullable",
    notes: { ...outline.notes, ...notesOf(shape) },
  };
}
