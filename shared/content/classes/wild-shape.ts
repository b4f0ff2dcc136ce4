import type { ShapeElement } from "../../core/bodies.js";
import type { Shapes } from "../../core/operations.js";

/** One way of taking a wild shape, with its own daily uses. */
export interface WildShape {
  readonly name: string;
  /** The class levels that each bring one more use a day. */
  readonly usesAt: readonly number[];
  /** The forms that are open, from a class level up. */
  readonly forms: readonly (Pick<Shapes, "types" | "sizes"> & { readonly from: number })[];
  readonly gains: ShapeElement;
}

export const wildShapeClass = "druid";
/** With it, a druid casts in any shape. */
export const wildCastingFeat = "natural spell";

export const wildShapes: readonly WildShape[] = [
  {
    name: "Wild Shape",
    usesAt: [5, 6, 7, 10, 14, 18],
    forms: [
      { from: 5, types: ["animal"], sizes: ["small", "medium"] },
      { from: 8, types: ["animal"], sizes: ["small", "medium", "large"] },
      { from: 11, types: ["animal"], sizes: ["tiny", "small", "medium", "large"] },
      { from: 12, types: ["animal", "plant"], sizes: ["tiny", "small", "medium", "large"] },
      { from: 15, types: ["animal", "plant"], sizes: ["tiny", "small", "medium", "large", "huge"] },
    ],
    gains: { type: "shape" },
  },
  {
    name: "Elemental Shape",
    usesAt: [16, 18, 20],
    forms: [
      { from: 16, types: ["elemental"], sizes: ["small", "medium", "large"] },
      { from: 20, types: ["elemental"], sizes: ["small", "medium", "large", "huge"] },
    ],
    gains: { type: "shape", gains: "everything", keepsType: true },
  },
];
