import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { type Command, exportTable, runJob, type Table } from "../../client-sdk/index.js";
import { Chance } from "../support/chance.js";
import { randomCommand, randomMove } from "../support/games.js";
import { startServer, stores } from "../support/server.js";
import { sit } from "./party.js";

const games = Number(process.env.LEAK_GAMES ?? 2);
const commandsPerGame = 300;

/** The hidden cast's ids and names. Each is long enough not to turn up in a random token by chance. */
const hidden = /zqlich|zqspy|Xvorqath|Xvennik|zqreason|zqbeast|zqlair|zqlore/i;
/** What everyone was shown for a time, and nobody may read once it is taken back. */
const withdrawn = /zqmole|Xvorrim|zqnote/i;
/** The masked one's hit points, its id with a body to match, and its level. */
const maskedNumbers =
  /"hp":7919|7919 hit|\[7919,|"amount":7919|"class":"sorcerer","level":8|sorcerer 8|"characters","hood"/;

/** Stands between clients and the server, and keeps every byte that the server sends, over HTTP and sockets alike. */
async function wiretap(port: number) {
  const streams: Buffer[][] = [];
  const tap = createServer((client) => {
    const server = connect(port, "127.0.0.1").setNoDelay();
    const chunks: Buffer[] = [];
    streams.push(chunks);
    server.on("data", (chunk) => chunks.push(chunk));
    for (const socket of [client, server]) socket.on("error", () => [client.destroy(), server.destroy()]);
    client.setNoDelay().pipe(server).pipe(client);
  });
  await once(tap.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void tap.close());
  return {
    through: (link: string) => link.replace(`:${port}`, `:${(tap.address() as AddressInfo).port}`),
    heard: () => streams.map((chunks) => Buffer.concat(chunks).toString("latin1")).join("\n"),
  };
}

/** Everything that a seat can ask, refused or not. */
async function pry(table: Table, chance: Chance) {
  const seq = chance.int(1, table.view.seq);
  const character = chance.pick([...Object.keys(table.view.characters), "mira"]);
  await Promise.allSettled([
    table.log({ from: seq, limit: 30 }),
    table.viewAt(seq),
    table.viewAt(seq, { history: "ruled" }),
    table.ask({ type: "trace", path: `characters.${character}.hp` }),
    table.ask({ type: "series", character }),
    table.ask({ type: "trace", path: `characters.${character}.hp`, to: seq, history: "stood" }),
    table.ask({ type: "story", from: seq, limit: 30 }),
    table.ask({ type: "roster" }),
    table.ask({ type: "outline" }),
    table.ask({ type: "recap" }),
    table.preview(randomCommand(table.view, chance)),
    table.preview({ type: "undo" }),
    table.preview({ type: "turn.end" }),
    table.preview({ type: "cast", by: "mira", spell: "Fireball", targets: Object.keys(table.view.characters) }),
    table.preview({ type: "cast", by: "mira", spell: "Dispel Magic", targets: [character] }),
    table.preview({ type: "counter", by: "mira" }),
  ]);
}

/** Every command that takes a reason gets one that names nobody, and is the GM's all the same. */
function withReason(command: any) {
  const takesOne = ["strike", "amend", "insert", "adjust", "counter", "disrupt"].includes(command.type);
  return takesOne ? { ...command, reason: "the zqreason" } : command;
}

/** Shows the table a foe and a note amid random play, and then takes both back in one of several ways. */
async function showAndWithdraw(gm: Table, chance: Chance) {
  const mole = { type: "character.add", id: "zqmole", name: "Xvorrim", system: "none", hp: 5000 } as const;
  const note = { type: "note", text: "A zqnote." } as const;
  const accepted = async (command: Command) => {
    const reply = await gm.send(command);
    if (!reply.ok) throw new Error(reply.message);
    return reply.seq;
  };
  const added = await accepted({ ...mole, visibility: chance.pick(["open", "masked"]) });
  const noted = await accepted(note);
  for (let turn = 0; turn < 20; turn++) {
    const move = randomMove(gm.view, chance);
    if (!/^character\.(remove|duplicate)/.test(move.type)) await gm.send(move);
  }
  await accepted(
    chance.pick<Command>([
      { type: "character.edit", id: mole.id, visibility: "hidden" },
      { type: "amend", seq: added, command: { ...mole, visibility: "hidden" }, onConflict: "drop" },
    ]),
  );
  await accepted({ type: "character.remove", id: mole.id });
  await accepted(
    chance.pick<Command>([
      { type: "strike", seq: noted },
      { type: "amend", seq: noted, command: { ...note, private: true } },
    ]),
  );
  await gm.send({ type: "session.close" });
  return added;
}

/** One of the GM's own monsters waits hidden in a prepared encounter, comes into view in disguise, strikes and goes. */
async function springAmbush(gm: Table) {
  const accepted = async (command: Command) => expect(await gm.send(command)).toMatchObject({ ok: true });
  const lore = { type: "note", text: "The zqlore of its kind." } as const;
  const fever = { type: "affliction", name: "Zqbeast fever" } as const;
  const stages = [{ do: [lore, { type: "grant", elements: [lore] }, { type: "grant", elements: [fever] }] }] as const;
  await accepted({ type: "character.add", id: "bait", name: "Bait", system: "none", hp: 50 });
  await accepted({
    type: "monster.define",
    monsters: [{ name: "Zqbeast", hp: 7919, powers: [{ name: "Gaze", action: "free", stages }] }],
  });
  await accepted({
    type: "encounter.prepare",
    name: "Zqlair",
    note: lore.text,
    monsters: [{ monster: "Zqbeast", visibility: "hidden" }],
  });
  await accepted({ type: "encounter.bring", name: "Zqlair" });
  const id = Object.keys(gm.view.characters).at(-1)!;
  await accepted({ type: "use", by: id, power: "Gaze", targets: ["bait"] });
  await accepted({ type: "character.edit", id, name: "Stranger", visibility: "masked" });
  await accepted({ type: "use", by: id, power: "Gaze", targets: ["bait"] });
  await accepted({ type: "encounter.clear", name: "Zqlair" });
}

function around(secret: RegExp, heard: string) {
  const at = heard.search(secret);
  return at < 0 ? "" : heard.slice(Math.max(0, at - 300), at + 100);
}

const namesSecret = (command: object) => hidden.test(JSON.stringify(command));

test.each(stores)(
  "on %s, no byte sent to a player or spectator holds a hidden name or a masked number",
  async (store) => {
    const server = await startServer({ store });
    onTestFinished(() => server.stop());
    const [open, late, control] = [await wiretap(server.port), await wiretap(server.port), await wiretap(server.port)];
    for (let seed = 1; seed <= games; seed++) {
      const chance = new Chance(seed + (store === "redis" ? 10_000 : 0));
      const { links } = await server.createTable();
      const gm = await sit(control.through(links.gm));
      const [playerLink, spectatorLink] = [
        open.through(await gm.invite(["mira", "tam", "ada"])),
        open.through(links.spectator),
      ];
      await gm.invite("zqspy", { name: "The traitor" });
      const seats = [await sit(playerLink), await sit(spectatorLink)];
      for (const seat of seats) seat.onEntry(() => {});
      for (let turn = 0; turn < commandsPerGame; turn++) {
        const command = randomCommand(gm.view, chance);
        // A refusal repeats the name it was sent, so the player tries only what it could have thought of.
        const tried = namesSecret(command) ? undefined : await seats[0]!.send(command);
        if (!tried?.ok) await gm.send(withReason(command));
        else await gm.viewAt(tried.seq);
        if (turn % 20 === 19) await pry(chance.pick(seats), chance);
      }
      await springAmbush(gm);
      const shownAt = await showAndWithdraw(gm, chance);
      const latecomer = await sit(late.through(links.spectator));
      await Promise.all([latecomer.log(), pry(latecomer, chance), latecomer.ask({ type: "story" })]);
      for (let seq = shownAt; seq <= gm.view.seq; seq += 3)
        await Promise.all([latecomer.viewAt(seq), latecomer.viewAt(seq, { history: "ruled" })]);
      for (const link of [playerLink, spectatorLink]) {
        await (await sit(link)).log();
        await expect(exportTable(link)).rejects.toMatchObject({ code: "forbidden" });
        await expect(runJob(link, { kind: "report" })).rejects.toMatchObject({ code: "forbidden" });
      }
      await gm.log();
      for (const seat of [gm, ...seats]) await seat.leave();
    }
    const heard = open.heard();
    for (const secret of [hidden, maskedNumbers]) {
      expect(control.heard()).toMatch(secret);
      expect(around(secret, heard)).toBe("");
    }
    expect(heard).toMatch(withdrawn);
    for (const secret of [withdrawn, hidden]) expect(around(secret, late.heard())).toBe("");
    expect(late.heard()).toContain("Hood");
    expect(heard).toContain("Hood");
    expect(heard).toContain("Stranger uses Gaze on Bait");
    // Its wounds were sent, in words, and so were searched too.
    expect(heard).toMatch(/unhurt/);
    console.info(`${store}: ${games * commandsPerGame} commands, ${heard.length} bytes searched`);
  },
  60_000 * games,
);
