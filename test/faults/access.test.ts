import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Command, joinTable, type Query, type Table } from "../../client-sdk/index.js";
import { hashOf } from "../../server/access/tokens.js";
import { commandTypes } from "../../shared/protocol/command.js";
import { readLink } from "../../shared/protocol/links.js";
import { isolde, sit, until } from "../server/party.js";
import { root } from "../support/build-folder.js";
import { startServer, type TestServer } from "../support/server.js";
import { exportedLines } from "./load.js";

const seats = ["gm", "player", "other player", "spectator"] as const;
const strangers = ["host", "nobody", "another table's GM", "revoked GM"] as const;
type Who = (typeof seats)[number] | (typeof strangers)[number];

const gm: readonly Who[] = ["gm"];
const itsPlayer: readonly Who[] = ["gm", "player"];
const players: readonly Who[] = ["gm", "player", "other player"];
const host: readonly Who[] = ["host"];
const anyone: readonly Who[] = [...seats, ...strangers];

const [by, target, id, effect, seq] = ["isolde", "isolde", "extra", "e1", 1];
const sheet = { id, name: "Extra", system: "none", hp: 5 };
const note = { type: "note", text: "Rain." };

/** Every command, who may send it, and its fields. The player holds Isolde. */
const commands: Record<string, readonly [readonly Who[], object?]> = {
  "table.rules": [gm, { rules: { tapPerLevel: 2 } }],
  "spell.define": [gm, { spells: [{ name: "Haste", sustained: false }] }],
  "pack.load": [gm, { rules: { tapPerLevel: 2 } }],
  "spell.restore": [gm, { spell: "Haste" }],
  "class.define": [gm, { class: { id: "seer", system: "mindspace" } }],
  "class.withdraw": [gm, { id: "seer" }],
  "character.add": [gm, sheet],
  "character.edit": [gm, { id: by, hp: 499 }],
  "character.duplicate": [gm, { id }],
  "character.remove": [gm, { id }],
  "character.propose": [players, sheet],
  "character.accept": [gm, { proposal: seq }],
  "character.decline": [gm, { proposal: seq }],
  "encounter.start": [gm],
  "encounter.order": [gm, { order: [by] }],
  "encounter.join": [gm, { id: by }],
  "encounter.leave": [gm, { id }],
  "encounter.end": [gm],
  "turn.end": [players],
  delay: [itsPlayer, { by }],
  resume: [itsPlayer, { by }],
  ready: [itsPlayer, { by, trigger: "a door opens" }],
  "ready.act": [itsPlayer, { by }],
  "ready.pass": [itsPlayer, { by }],
  act: [itsPlayer, { by, action: "move" }],
  cast: [itsPlayer, { by, spell: "Shield" }],
  dismiss: [itsPlayer, { by, effect }],
  trigger: [itsPlayer, { by, effect }],
  counter: [itsPlayer, { by }],
  overtap: [itsPlayer, { by }],
  sustain: [itsPlayer, { by }],
  shift: [itsPlayer, { by, effect, to: "conscious" }],
  attack: [itsPlayer, { by, target }],
  use: [itsPlayer, { by, power: "Breath" }],
  "shape.wild": [itsPlayer, { by }],
  "shape.change": [itsPlayer, { by, effect, form: "Wolf" }],
  "hp.lose": [itsPlayer, { by, amount: 1 }],
  "hp.regain": [itsPlayer, { by, amount: 1 }],
  prolong: [itsPlayer, { by, effect }],
  stabilize: [gm, { target }],
  "monster.add": [gm, { monster: "Wolf" }],
  "monster.define": [gm, { monsters: [{ name: "Wolf", hp: 20 }] }],
  "monster.restore": [gm, { monster: "Wolf" }],
  "encounter.prepare": [gm, { name: "Den", monsters: [{ monster: "Wolf" }] }],
  "encounter.bring": [gm, { name: "Den" }],
  "encounter.clear": [gm, { name: "Den" }],
  "encounter.discard": [gm, { name: "Den" }],
  "condition.define": [gm, { name: "Soaked" }],
  "condition.withdraw": [gm, { name: "Soaked" }],
  disrupt: [gm],
  damage: [gm, { target, amount: 1 }],
  heal: [gm, { target, amount: 1 }],
  "ability.damage": [gm, { target, ability: "str", amount: 1 }],
  "ability.heal": [gm, { target, ability: "str", amount: 1 }],
  knockout: [gm, { target }],
  wake: [gm, { target }],
  concentrate: [gm, { target, dc: 5 }],
  save: [gm, { target, save: "will", dc: 5 }],
  "check.roll": [players, { check: "c1" }],
  "condition.add": [gm, { targets: [target], name: "Wet" }],
  "effect.end": [gm, { effect }],
  adjust: [gm, { target, field: "hp", to: 9, reason: "a miracle" }],
  wait: [gm, { rounds: 1 }],
  rest: [gm, { hours: 1 }],
  note: [gm, note],
  flag: [players, { seq }],
  "flag.resolve": [gm, { flag: seq }],
  // The newest entry is the GM's.
  undo: [gm],
  redo: [gm],
  strike: [gm, { seq }],
  amend: [gm, { seq, command: note }],
  insert: [gm, { before: seq, command: note }],
  "session.close": [gm],
};

const queries: Record<Exclude<Query["type"], "preview">, object> = {
  log: {},
  sightAt: { seq },
  trace: { path: "characters.isolde.hp" },
  series: { character: by },
  outline: {},
  recap: {},
};

/** Every route, and who may call it. The last ends the table. */
const routes: Record<string, readonly Who[]> = {
  "GET /healthz": anyone,
  "GET /metrics": host,
  "GET /api/addresses": host,
  "GET /api/tables": host,
  "POST /api/tables": host,
  "POST /api/import": host,
  "GET /api/backup": host,
  "POST /api/restore": host,
  "POST /api/tables/:table/salvage": host,
  "GET /api/tables/:table/log": host,
  "OPTIONS /api/tables/:table/join": anyone,
  "POST /api/tables/:table/join": seats,
  "GET /api/tables/:table/addresses": gm,
  "GET /api/tables/:table/export": gm,
  "POST /api/tables/:table/fork": gm,
  "POST /api/tables/:table/jobs": gm,
  "GET /api/tables/:table/jobs/:job": gm,
  "DELETE /api/tables/:table/jobs/:job": gm,
  "PATCH /api/tables/:table": host,
  "POST /api/tables/:table/gm-link": host,
  "DELETE /api/tables/:table": host,
};

let server: TestServer;
const secrets: string[] = [];
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** A table, what each kind of caller has to show for it, and the seat of a GM who has just been put out. */
async function scene() {
  const [{ id, links }, another] = [await server.createTable(), await server.createTable()];
  const first = await sit(links.gm);
  await first.send(isolde);
  const revokedLink = await first.invite([], { role: "gm" });
  const revoked = await sit(revokedLink);
  await first.revoke(revoked.seat.id);
  const tokenOf = (link: string) => readLink(link)!.token;
  const tokens: Record<Who, string> = {
    gm: tokenOf(links.gm),
    player: tokenOf(await first.invite("isolde")),
    "other player": tokenOf(await first.invite()),
    spectator: tokenOf(links.spectator),
    host: server.key,
    nobody: "",
    "another table's GM": tokenOf(another.links.gm),
    "revoked GM": tokenOf(revokedLink),
  };
  secrets.push(...Object.values(tokens).filter(Boolean));
  const linkOf = (who: Who) => `${server.url}/t/${id}#${tokens[who] || "none"}`;
  const seated = await Promise.all(seats.map(async (who) => [who, await sit(linkOf(who))] as const));
  return { id, links, tokens, linkOf, first, revoked, seated };
}

/** Who, of those seated, is not turned away as `forbidden`. */
async function letIn(seated: readonly (readonly [Who, Table])[], attempt: (table: Table) => Promise<unknown>) {
  const allowed: Who[] = [];
  for (const [who, table] of seated.toReversed()) {
    const before = table.view.seq;
    const outcome: any = await attempt(table).catch((error) => error);
    expect(outcome?.code, outcome?.message).not.toBe("unavailable");
    if (outcome?.code !== "forbidden") allowed.unshift(who);
    else
      expect(await table.log({ from: before + 1 })).not.toContainEqual(
        expect.objectContaining({ seat: table.seat.id }),
      );
  }
  return allowed;
}

test("every command, sent or previewed, is open to just the seats that it should be", async () => {
  expect(Object.keys(commands).sort()).toEqual([...commandTypes].sort());
  const { first, seated } = await scene();
  for (const [type, [allowed, fields]] of Object.entries(commands)) {
    const command = { ...fields, type } as Command;
    await first.send(note as Command);
    expect(await letIn(seated, (table) => table.preview(command)), `a preview of ${type}`).toEqual(allowed);
    expect(await letIn(seated, (table) => table.send(command)), type).toEqual(allowed);
  }
  const forced = { type: "cast", by, spell: "Wish", force: true } as Command;
  expect(await letIn(seated, (table) => table.send(forced))).toEqual(gm);
});

test("every seat may read, and only the GM may read as another or arrange seats", async () => {
  const { seated } = await scene();
  for (const [type, fields] of Object.entries(queries)) {
    const ask = (more: object) => (table: Table) => table.ask({ type, ...fields, ...more } as Query);
    expect(await letIn(seated, ask({})), type).toEqual(seats);
    expect(await letIn(seated, ask({ as: { role: "player", characters: [by] } })), `${type} as`).toEqual(gm);
  }
  const arrangements = [
    (table: Table) => table.invite([], { role: "gm" }),
    (table: Table) => table.changeSeat(seated[2]![1].seat.id, { characters: [by] }),
    (table: Table) => table.reissue("gone"),
    (table: Table) => table.revoke("gone"),
  ];
  for (const arrange of arrangements) expect(await letIn(seated, arrange)).toEqual(gm);
});

test("a stranger gets no socket, and a GM who was put out can send nothing on the one they had", async () => {
  const { links, linkOf, revoked } = await scene();
  for (const who of strangers) await expect(joinTable(linkOf(who)), who).rejects.toMatchObject({ code: "forbidden" });
  await until(() => expect(revoked.status).toBe("ended"));
  const before = await exportedLines(links.gm);
  for (const [type, [, fields]] of Object.entries(commands)) {
    expect(await revoked.send({ ...fields, type } as Command)).toMatchObject({ ok: false });
  }
  expect(await exportedLines(links.gm)).toEqual(before);
});

test("the table of routes holds every route in the source", async () => {
  const folder = join(root, "server/http");
  const sources = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name), "utf8")));
  const source = sources.join();
  const pathOf = (word: string) =>
    new RegExp(`const ${word} = "(/.*)"`).exec(source)?.[1] ?? /^"(\/.*)"$/.exec(word)?.[1];
  const declared = [...source.matchAll(/\.(get|post|put|patch|delete|options|all)\(\s*(\w+|"[^"]*"),/g)]
    .filter(([, , word]) => pathOf(word!))
    .map(([, method, word]) => `${method!.toUpperCase()} ${pathOf(word!)}`);
  expect(declared.sort()).toEqual(Object.keys(routes).sort());
});

test("every route is open to just those that it should be, and every answer has the security headers", async () => {
  const { id, tokens } = await scene();
  for (const [route, allowed] of Object.entries(routes)) {
    const [method, path] = route.replace(":table", id).replace(":job", crypto.randomUUID()).split(" ");
    const admitted: Who[] = [];
    // The host is last, so that the others ask while their links still work.
    for (const who of [...anyone.filter((who) => who !== "host"), ...host]) {
      const authorization = tokens[who] ? { authorization: `Bearer ${tokens[who]}` } : undefined;
      const response = await fetch(server.url + path, { method, headers: authorization });
      await response.arrayBuffer();
      const { status, headers } = response;
      expect(status, `${route} by ${who}`).toBeLessThan(500);
      if (status !== 401 && status !== 403) admitted.push(who);
      expect(Object.fromEntries(headers), route).toMatchObject({
        "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
        "x-content-type-options": "nosniff",
        "referrer-policy": "no-referrer",
        "cache-control": "no-store",
      });
      expect([headers.get("x-powered-by"), headers.get("access-control-allow-credentials")]).toEqual([null, null]);
    }
    expect(admitted.sort(), route).toEqual([...allowed].sort());
  }
});

test("after all that, the server has printed no key, no link and no link's hash", () => {
  expect(secrets.length).toBeGreaterThan(20);
  const printed = server.stdout() + server.stderr();
  expect(secrets.flatMap((secret) => [secret, hashOf(secret)]).filter((text) => printed.includes(text))).toEqual([]);
});
