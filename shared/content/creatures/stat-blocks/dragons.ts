// The figures are Open Game Content: see OGL.txt.
import type { Monster } from "../monster.js";

// biome-ignore format: a stat block reads best in few lines
export const dragons: readonly Monster[] = [
];
