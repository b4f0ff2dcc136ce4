import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "../../support/build-folder.js";
import { type Contender, partsOf } from "./contender.js";
import { playToy, type Shelf, type ToyCharacter, type ToyEffect } from "./toy-rules.js";

const load = (part: string) => createRequire(join(root, "test/bench/peers/"))(`boardgame.io/${part}`);

function shelfOf<Item>(items: Record<string, Item>): Shelf<Item> {
  return {
    get: (id) => items[id],
    set: (id, item) => Reflect.set(items, id, item),
    delete: (id) => delete items[id],
    keys: () => Object.keys(items),
  };
}

function move({ G, random }: any, command: unknown) {
  const table = {
    counters: G,
    characters: shelfOf<ToyCharacter>(G.characters),
    effects: shelfOf<ToyEffect>(G.effects),
  };
  playToy(table, command, () => random.D6());
}

function playerView({ G, playerID }: any) {
  if (playerID === "0") return G;
  const characters: Record<string, object> = {};
  for (const [id, character] of Object.entries<ToyCharacter>(G.characters)) {
    if (character.visibility === "open") characters[id] = character;
    else if (character.visibility === "masked") characters[id] = { name: character.name };
  }
  return { ...G, characters, turn: G.turn in characters ? G.turn : "" };
}

/** Set up to be quick: production mode, WebSockets only, no undo stack, no credentials, state in objects. */
export function boardgame({ deltaState = false, flatFile = false }): Contender {
  const game = {
    name: "toy",
    deltaState,
    disableUndo: true,
    setup: () => ({ seq: 0, clock: 0, turn: "", characters: {}, effects: {} }),
    turn: { activePlayers: load("core").ActivePlayers.ALL },
    // A client cannot play ahead where there are dice and secrets. Only the GM's moves are kept from the others.
    moves: { play: { move, client: false }, playUnseen: { move, client: false, redact: true } },
    playerView,
  };
  return {
    async serve(dir) {
      const { Server, FlatFile } = load("server");
      const server = Server({ games: [game], origins: [], ...(flatFile && { db: new FlatFile({ dir }) }) });
      // Its own `run` listens on every address.
      await server.db.connect();
      // Every two minutes its storage reads all its files, and crashes on one that is half written.
      if (flatFile) server.db.games.stopExpiredKeysInterval();
      return server.app.server;
    },

    async join(link, show) {
      const { origin, table, seat } = partsOf(link);
      const multiplayer = load("multiplayer").SocketIO({
        server: origin,
        socketOpts: { transports: ["websocket"], forceNew: true },
      });
      const options = { game, multiplayer, matchID: table, playerID: seat, numPlayers: 8, debug: false };
      const client = load("client").Client(options);
      await new Promise<void>((joined) => {
        client.subscribe((state: any) => {
          if (!state) return;
          show(state.G.seq, Object.values(state.G.characters));
          joined();
        });
        client.start();
      });
      return seat === "0" ? client.moves.playUnseen : client.moves.play;
    },
  };
}
