// What `wide` times. Each use is given a table, and files and a rule pack that are as many times the usual as it is.
import type { Room } from "@colyseus/sdk";
import { exportTable, importTable, runJob, salvageTable, type Table } from "../../../client-sdk/index.js";
import {
  allConditions,
  allSpells,
  castMechanics,
  monsterMechanics,
  monsters,
  searchMonsters,
  searchSpells,
  withOwnMonsters,
} from "../../../shared/engine.js";
import { manalog } from "../command-line.js";
import { hostKey } from "../servers.js";

export interface Subject {
  /** 1 or 10. */
  readonly scale: number;
  readonly origin: string;
  readonly link: string;
  readonly gm: Table;
  readonly entries: number;
  readonly exportedText: string;
  readonly pack: any;
  /** Paths. */
  readonly files: Readonly<Record<"script" | "exported" | "pack" | "actors" | "pcgen" | "spellSheet", string>>;
}

export type Use = (subject: Subject, round: number) => unknown;

const words = ["fire", "cure wounds", "magic misile", "summon", "wall of"];
const monsterWords = ["dragon", "trol", "giant", "dire", "elemental"];
const somewhere = ({ entries }: Subject, round: number) => 1 + ((round * 7919) % entries);
const everyone = ({ gm }: Subject) => Object.keys(gm.view.characters);
const study = ({ scale }: Subject) => ({ days: 5 * scale });

export const quickUses: Record<string, Use> = {
  "Spell search": ({ gm }, round) => searchSpells(allSpells(gm.sight.book.spells), words[round % words.length]!),
  "Monster search": ({ gm }, round) =>
    searchMonsters(withOwnMonsters(monsters, gm.sight.preparation?.monsters), {
      name: monsterWords[round % monsterWords.length],
    }),
  "A stat block in words": (_, round) => monsterMechanics(monsters[(round * 37) % monsters.length]!),
  "A cast in words": ({ gm }) => castMechanics(gm.sight, { by: "corvin", spell: "Fireball" }),
  "Every condition in words": ({ gm }) => allConditions(gm.sight.book),
  "Forecast of a sorcerer's every spell": ({ gm }) => gm.forecast("corvin"),
  "Preview of a cast": ({ gm }) => gm.preview({ type: "cast", by: "corvin", spell: "Fireball", force: true }),
  "Log page of 100": (subject, round) => subject.gm.log({ from: somewhere(subject, round), limit: 100 }),
  "Story page of 100": (subject, round) =>
    subject.gm.ask({ type: "story", from: somewhere(subject, round), limit: 100 }),
  Scrubbing: (subject, round) => subject.gm.viewAt(somewhere(subject, round)),
  "Trace of a number": ({ gm }) => gm.ask({ type: "trace", path: "characters.ysolde.hp" }),
  Recap: ({ gm }) => gm.ask({ type: "recap" }),
};

/** Each is sent by the GM, and undone. */
export const commandUses: Record<string, (subject: Subject) => any> = {
  "Adding 3 or 30 monsters": ({ scale }) => ({ type: "monster.add", monster: "Ogre", count: 3 * scale }),
  "Bringing an encounter of 5 or 50": () => ({ type: "encounter.bring", name: "The Bridge" }),
  "Starting a fight": () => ({ type: "encounter.start" }),
  "A condition on everyone": (subject) => ({
    type: "condition.add",
    name: "shaken",
    targets: everyone(subject),
    rounds: 2,
  }),
  "A Fireball at everyone": (subject) => ({
    type: "cast",
    by: "corvin",
    spell: "Fireball",
    targets: everyone(subject),
    force: true,
  }),
  "A full attack": () => ({ type: "attack", by: "troll", target: "torvald", full: true, force: true }),
  Summoning: () => ({
    type: "cast",
    by: "ysolde",
    spell: "Summon Monster III",
    summons: [{ monster: "Fiendish Wolf" }],
    force: true,
  }),
  "Wild shape": () => ({ type: "shape.wild", by: "wren", form: "Wolf", force: true }),
  "A night's rest": () => ({ type: "rest", hours: 8 }),
  "Loading a rule pack": ({ pack }) => ({ type: "pack.load", ...pack }),
};

async function asked(room: Room, name: string, body: unknown) {
  const answer = await room.request(name, body);
  if (answer.ok === false) throw new Error(`${JSON.stringify(body)} was refused: ${answer.message}`);
}

/** Each is asked by the GM, on Colyseus's own SDK. */
export const stockUses: Record<string, (room: Room, subject: Subject, round: number) => Promise<void>> = {
  "Explaining a number": (room) => asked(room, "explain", "characters.ysolde.hp"),
  Scrubbing: (room, subject, round) => asked(room, "query", { type: "sightAt", seq: somewhere(subject, round) }),
  async "A condition on everyone, and its undo"(room, subject) {
    for (const command of [commandUses["A condition on everyone"]!(subject), { type: "undo" }])
      await asked(room, "command", { command });
  },
};

export const longUses: Record<string, Use> = {
  "Text search of the whole log": ({ gm }) => gm.log({ text: "no such words" }),
  Outline: ({ gm }) => gm.ask({ type: "outline" }),
  "Chart of a character": ({ gm }) => gm.ask({ type: "series", character: "ysolde" }),
  Export: async ({ link }) => new Response((await exportTable(link)).body).arrayBuffer(),
  Verify: ({ link }) => runJob(link, { kind: "verify" }),
  Import: ({ origin, exportedText }) => importTable(origin, exportedText, { key: hostKey }),
  Fork: ({ gm }) => gm.fork(),
  Salvage: ({ origin, gm }) => salvageTable(origin, gm.id, { key: hostKey }),
  "What-if": ({ link }) => runJob(link, { kind: "what-if", rules: { tapPerLevel: 1.5 } }),
  "What-if under a pack": ({ link, pack }) => runJob(link, { kind: "what-if", pack }),
  Report: ({ link }) => runJob(link, { kind: "report" }),
  "The lab's economy, under a pack": ({ link, pack }) => runJob(link, { kind: "economy", class: "wizard", pack }),
  "The lab's odds, under a pack": ({ link, pack }) => runJob(link, { kind: "odds", pack }),
  "A study of 5 or 50 days": (subject) => runJob(subject.link, { kind: "study", study: study(subject) }),
};

export const commandLineUses: Record<string, Use> = {
  "`--version`": () => manalog("--version"),
  "`spells fire`": () => manalog("spells", "fire"),
  "`spells --from`, 50 or 500 rows": ({ files }) => manalog("spells", "--from", files.spellSheet),
  "`monsters dragon`": () => manalog("monsters", "dragon"),
  "`character`, a Foundry pack of 20 or 200": ({ files }) => manalog("character", files.actors),
  "`character`, 2 or 20 PCGen files": ({ files, scale }) => manalog("character", ...Array(2 * scale).fill(files.pcgen)),
  "`lab economy`, under a pack": ({ files }) => manalog("lab", "economy", "--class", "wizard", "--rules", files.pack),
  "`lab odds`, under a pack": ({ files }) => manalog("lab", "odds", "--rules", files.pack),
  "`lab days`, 5 or 50": (subject) => manalog("lab", "days", "--days", String(study(subject).days)),
  "`play`": ({ files }) => manalog("play", files.script),
  "`export`": ({ link }) => manalog("export", link),
  "`verify`": ({ files }) => manalog("verify", files.exported),
  "`replay`": ({ files }) => manalog("replay", files.exported),
  "`import`": ({ origin, files }) => manalog("import", files.exported, "--url", origin),
};
