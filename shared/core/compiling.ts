import * as z from "zod/mini";

/** Compiling a shape costs about what this many checks save. */
const compileAfterUses = 200;

let compile: typeof z.compile | undefined;
const used = new Map<z.ZodMiniType, { uses: number; quickest: z.ZodMiniType }>();

/** Has zod turn each busy shape into code, which checks faster. A page may not make code. */
export function allowCompiling(): void {
  compile = z.compile;
}

/** The quickest form of a shape that checks many values. */
export function quick<Shape extends z.ZodMiniType>(shape: Shape): Shape {
  if (!compile) return shape;
  const known = used.get(shape) ?? { uses: 0, quickest: shape };
  if (known.uses++ === 0) used.set(shape, known);
  if (known.uses === compileAfterUses) known.quickest = compile(shape);
  return known.quickest as Shape;
}
