// Open Game Content: see OGL.txt.
import type { Row } from "./row.js";

// biome-ignore format: one spell a line
export const universal: readonly Row[] = [
  ["Arcane Mark", "Sor/Wiz 0", "V, S", "0 ft.", "Permanent", "None", "No", { effect: "One personal rune or mark, all of which must fit within 1 sq. ft." }],
  ["Limited Wish", "Sor/Wiz 7", "V, S, XP", "See text", "See text", "None; see text", "Yes", { target: "See text", area: "See text", effect: "See text" }],
  ["Permanency", "Sor/Wiz 5", "V, S, XP", "See text", "Permanent; see text", "None", "No", { target: "See text", area: "See text", effect: "See text", time: "2 rounds" }],
  ["Prestidigitation", "Brd 0, Sor/Wiz 0", "V, S", "10 ft.", "1 hour", "See text", "No", { target: "See text", area: "See text", effect: "See text" }],
  ["Wish", "Sor/Wiz 9", "V, XP", "See text", "See text", "See text", "Yes", { target: "See text", area: "See text", effect: "See text" }],
];
