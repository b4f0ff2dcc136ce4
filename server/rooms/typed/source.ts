import type { ViewType } from "../../../shared/core/view-types.js";
import { viewType } from "../../../shared/view/sheet/view.js";
import { isCollection, type ObjectType, primitives } from "./classes.js";

/** What a number that was never sent reads as, in a language whose numbers cannot be absent. */
const absentNumber = -1e300;

/** The typed state's classes as TypeScript, from which `schema-codegen` writes them in other languages. */
export function schemaSource(): string {
  const written = new Map<ObjectType, string>();

  function className(type: ObjectType): string {
    if (!written.has(type)) {
      const fields = Object.entries(type.fields).map(([name, field]) => `  ${name}: ${fieldSource(field)},\n`);
      written.set(type, `export const ${type.name} = schema({\n${fields.join("")}}, "${type.name}");\n`);
    }
    return type.name;
  }

  function itemSource(type: ViewType): string {
    return type.kind === "object" ? className(type) : `"${primitives[type.kind as keyof typeof primitives]}"`;
  }

  function fieldSource(type: ViewType): string {
    if (isCollection(type)) return `t.${type.kind === "list" ? "array" : "map"}(${itemSource(type.of)}).optional()`;
    if (type.kind === "object") return `t.ref(${className(type)}).optional()`;
    return `t.${primitives[type.kind]}()${type.kind === "number" ? `.default(${absentNumber})` : ""}`;
  }

  className(viewType as ObjectType);
  return ['import { schema, t } from "@colyseus/schema";\n', ...written.values()].join("\n");
}
