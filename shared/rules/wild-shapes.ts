import { type WildShape, wildShapeClass, wildShapes } from "../content/classes/wild-shape.js";
import { type Character, useKey } from "../core/character.js";
import type { Shapes } from "../core/operations.js";
import { own } from "../core/records.js";

interface OpenShape extends WildShape {
  readonly shapes: Shapes;
  /** The class level that it goes by. */
  readonly level: number;
  readonly key: string;
  /** Its uses for the rest of the day. */
  readonly left: number;
}

/** The ways of taking a wild shape that a character has reached (E13). */
export function wildShapesOf({ sheet, used }: Character): OpenShape[] {
  const level = sheet.classes.find((levels) => levels.class === wildShapeClass)?.level ?? 0;
  return wildShapes.flatMap((way) => {
    const forms = way.forms.findLast(({ from }) => from <= level);
    const key = useKey("power", way.name);
    const left = Math.max(0, way.usesAt.filter((from) => from <= level).length - (own(used, key) ?? 0));
    return forms ? [{ ...way, shapes: { ...forms, hitDice: level }, level, key, left }] : [];
  });
}
