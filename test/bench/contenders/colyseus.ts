import { randomInt } from "node:crypto";
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { type MapSchema, schema, t } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { type Contender, partsOf } from "./contender.js";
import { playToy, type Shelf } from "./toy-rules.js";

const numbers = (...names: string[]) => Object.fromEntries(names.map((name) => [name, t.number()]));
const Character = schema(
  { name: t.string(), visibility: t.string(), ...numbers("hp", "maxHp", "pool", "tapped", "usage") },
  "Character",
);
const Effect = schema({ spell: t.string(), by: t.string(), endsAt: t.number() }, "Effect");
const State = schema(
  { seq: t.number(), clock: t.number(), turn: t.string(), characters: t.map(Character), effects: t.map(Effect) },
  "State",
);

function shelfOf(items: MapSchema<any>, Item: new () => object): Shelf<any> {
  return {
    get: (id) => items.get(id),
    set: (id, item) => items.set(id, Object.assign(new Item(), item)),
    delete: (id) => items.has(id) && items.delete(id),
    keys: () => items.keys(),
  };
}

class ToyRoom extends Room {
  override onCreate() {
    const state = Object.assign(new State(), { seq: 0, clock: 0, turn: "" });
    const table = {
      counters: state,
      characters: shelfOf(state.characters, Character),
      effects: shelfOf(state.effects, Effect),
    };
    this.state = state;
    this.onMessage("play", (_, command) => {
      playToy(table, command, () => randomInt(1, 7));
      this.broadcastPatch();
    });
  }
}

/** A stock room that patches at once. It stores nothing and hides nothing. */
export const colyseus: Contender = {
  async serve() {
    const server = createServer();
    const rooms = new Server({ transport: new WebSocketTransport({ server }), greet: false });
    rooms.define("toy", ToyRoom).filterBy(["table"]);
    await rooms.listen(0, "127.0.0.1");
    return server;
  },

  async join(link, show) {
    const { origin, table } = partsOf(link);
    const room = await new Client(origin).joinOrCreate<any>("toy", { table });
    room.onStateChange((state) => show(state.seq, state.characters.values()));
    await new Promise((joined) => room.onStateChange.once(joined));
    return (command) => room.send("play", command);
  },
};
