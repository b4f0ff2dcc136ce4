import { type Iterator as Cursor, decode, encode, FieldBuilder, registerType, schema } from "@colyseus/schema";
import type { Change } from "./change.js";

/** A field's immutable JSON value, which travels as its change from the value that the reader has. */
export interface Part {
  readonly value?: unknown;
  /** On the server, present only until it has been encoded. */
  change: Change | undefined;
}

const utf8 = new TextDecoder();

function encodePart(bytes: Uint8Array, { change }: Part, at: Cursor): void {
  const { marks, values } = change as Change;
  encode.number(bytes, marks.length, at);
  for (const mark of marks) encode.number(bytes, mark, at);
  encode.number(bytes, values === "" ? 0 : encode.utf8Length(values, "utf8"), at);
  encode.utf8Write(bytes, values, at);
}

function decodePart(bytes: Uint8Array, at: Cursor): Part {
  const marks = new Array<number>(decode.number(bytes, at));
  for (let index = 0; index < marks.length; index++) marks[index] = decode.number(bytes, at);
  const length = decode.number(bytes, at);
  at.offset += length;
  // Schema's own strings are read a character at a time.
  return { change: { marks, values: length === 0 ? "" : utf8.decode(bytes.subarray(at.offset - length, at.offset)) } };
}

/** Five bytes for a number, and three of UTF-8 for each code unit. */
export function bytesMax({ change }: Part): number {
  return change ? 5 * (change.marks.length + 3) + 3 * change.values.length : 0;
}

registerType("manalog:part", { encode: encodePart as never, decode: decodePart as never });
const part = (): FieldBuilder<Part> => new FieldBuilder<Part>("manalog:part" as never);

/** The Colyseus state of one audience. A new field of the game, or a new magic system, needs no new schema. */
export const SyncedState = schema({ sight: part(), about: part() }, "SyncedState");

/** State travels behind one byte of Colyseus's protocol. */
export const stateOffset = 1;
