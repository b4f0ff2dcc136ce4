import { bareSockets } from "./bare-sockets.js";
import { boardgame } from "./boardgame.js";
import { colyseus } from "./colyseus.js";
import { manalog } from "./manalog.js";
import { stock } from "./stock.js";

export const contenders = {
  embedded: () => manalog,
  redis: () => manalog,
  stock: () => stock,
  boardgame: () => boardgame({}),
  "boardgame-delta": () => boardgame({ deltaState: true }),
  "boardgame-flatfile": () => boardgame({ flatFile: true }),
  colyseus: () => colyseus,
  ws: () => bareSockets,
};

export type ContenderName = keyof typeof contenders;
