// The figures are Open Game Content: see OGL.txt.
import type { Grimoire } from "../writing.js";

export const spellsDToE: Grimoire = {};
