import type { Command } from "../../shared/protocol/command.js";
import type { Table } from "../api/table.js";
import { ManalogError } from "../error.js";
import { sampleEvening } from "./evening.js";
import { sampleParty } from "./party.js";

export type { SampleStep } from "./evening.js";
export { sampleEvening, sampleParty };

type Sender = Pick<Table, "send" | "view">;

async function sendAll(table: Sender, commands: readonly Command[]): Promise<void> {
  for (const command of commands) {
    const reply = await table.send(command);
    if (!reply.ok) throw new ManalogError(reply.code, reply.message);
  }
}

/** Adds those of the sample party who are not at the table yet. It needs the GM's seat. */
export function seatSampleParty(table: Sender): Promise<void> {
  return sendAll(
    table,
    sampleParty.filter(({ id }) => !Object.hasOwn(table.view.characters, id)),
  );
}

/** Plays the sample party's evening from the GM's seat, at a table where nothing else has happened to them. */
export async function playSampleEvening(table: Sender): Promise<void> {
  await seatSampleParty(table);
  await sendAll(
    table,
    sampleEvening(table.view.seq).map(({ command }) => command),
  );
}
