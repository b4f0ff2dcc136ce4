import { spellsAToB } from "./rules/a-b.js";
import { spellsC } from "./rules/c.js";
import { spellsDToE } from "./rules/d-e.js";
import { spellsFToG } from "./rules/f-g.js";
import { spellsHToL } from "./rules/h-l.js";
import { spellsMToO } from "./rules/m-o.js";
import { spellsPToR } from "./rules/p-r.js";
import { spellsS } from "./rules/s.js";
import { spellsTToZ } from "./rules/t-z.js";
import type { Grimoire } from "./writing.js";

/** What every spell of the catalogue does. */
export const grimoire: Grimoire = {
  ...spellsAToB,
  ...spellsC,
  ...spellsDToE,
  ...spellsFToG,
  ...spellsHToL,
  ...spellsMToO,
  ...spellsPToR,
  ...spellsS,
  ...spellsTToZ,
};
