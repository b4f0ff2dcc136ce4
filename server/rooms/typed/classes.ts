import { type FieldBuilder, type Schema, schema, t } from "@colyseus/schema";
import type { ViewType } from "../../../shared/core/view-types.js";

export type ObjectType = Extract<ViewType, { kind: "object" }>;
export type Instance = Schema & Record<string, unknown>;

/** Colyseus's own `number` would round fractions to 32 bits. */
export const primitives = { number: "float64", text: "string", flag: "boolean", json: "string" } as const;

export function isCollection(type: ViewType): type is Extract<ViewType, { kind: "list" | "map" }> {
  return type.kind === "list" || type.kind === "map";
}

const classes = new Map<ObjectType, new () => Instance>();

function fieldFor(name: string, type: ViewType): FieldBuilder<unknown> {
  if (type.kind === "object") return t.ref(classOf(type)).optional() as FieldBuilder<unknown>;
  if (!isCollection(type)) return t[primitives[type.kind]]() as FieldBuilder<unknown>;
  const { of } = type;
  if (isCollection(of)) throw new Error(`The view's "${name}" needs an object between its two collections.`);
  const item = (of.kind === "object" ? classOf(of) : primitives[of.kind]) as "string";
  return (type.kind === "list" ? t.array(item) : t.map(item)).optional() as FieldBuilder<unknown>;
}

/** The @colyseus/schema class for an object of the view. A new instance has no field set. */
export function classOf(type: ObjectType): new () => Instance {
  let made = classes.get(type);
  if (!made) {
    const fields = Object.entries(type.fields).map(([name, field]) => [name, fieldFor(name, field)]);
    made = schema(Object.fromEntries(fields), type.name) as new () => Instance;
    classes.set(type, made);
  }
  return made;
}
