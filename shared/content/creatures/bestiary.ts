import type { Monster } from "./monster.js";
import { monstersA } from "./stat-blocks/a.js";
import { animals } from "./stat-blocks/animals.js";
import { monstersBToC } from "./stat-blocks/b-c.js";
import { monstersD } from "./stat-blocks/d.js";
import { dragons } from "./stat-blocks/dragons.js";
import { monstersEToF } from "./stat-blocks/e-f.js";
import { monstersG } from "./stat-blocks/g.js";
import { monstersHToI } from "./stat-blocks/h-i.js";
import { monstersKToL } from "./stat-blocks/k-l.js";
import { monstersMToN } from "./stat-blocks/m-n.js";
import { monstersOToR } from "./stat-blocks/o-r.js";
import { monstersS } from "./stat-blocks/s.js";
import { monstersTToZ } from "./stat-blocks/t-z.js";
import { vermin } from "./stat-blocks/vermin.js";

export const monsters: readonly Monster[] = [
  ...monstersA,
  ...animals,
  ...monstersBToC,
  ...monstersD,
  ...dragons,
  ...monstersEToF,
  ...monstersG,
  ...monstersHToI,
  ...monstersKToL,
  ...monstersMToN,
  ...monstersOToR,
  ...monstersS,
  ...monstersTToZ,
  ...vermin,
];
