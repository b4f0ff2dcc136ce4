import * as z from "zod/mini";
import { command } from "../../core/command.js";
import { forAll, forGm, optionals, subject, whenOpen } from "../../core/fields.js";
import { anyCase, characterId, entryNumber, few, whole } from "../../core/shapes.js";
import { sheetFields } from "../../core/sheet.js";
import { type Registered, systems } from "../../systems/systems.js";

const group = "Characters";

const { name: sheetName, hp, ...rest } = sheetFields;
const system = whenOpen("Magic", anyCase([...systems.map(({ id }) => id as Registered["id"]), "none"]), {
  words: { ...Object.fromEntries(systems.map(({ id, name }) => [id, name])), none: "Does not cast" },
});

/** A sheet as commands take it, with the magic systems that this engine has. */
export const sheet = { name: sheetName, hp, system, ...rest };

const newId = { blank: "From the name", hint: "For scripts.", more: true };
const proposal = forGm("Proposed character", entryNumber);

export const rosterCommands = [
  command({
    type: "character.add",
    title: "Add a character",
    group,
    sender: "gm",
    does: "Seats a character",
    fields: { ...sheet, id: forAll("Id", characterId, { ...newId, names: "newcomer" }) },
  }),
  command({
    type: "character.propose",
    title: "Propose a character",
    group,
    sender: "player",
    does: "Offers a character to the GM",
    fields: { ...sheet, id: forGm("Id", characterId, newId) },
  }),
  command({
    type: "character.edit",
    title: "Edit a character",
    group,
    sender: "gm",
    does: "Changes the fields given (T15). `abilities` and `saves` are merged; lists are replaced",
    button: "Save",
    hint: "Wounds, points, strain and running spells stay. Figures that you leave alone follow a changed score.",
    fields: { id: subject(), ...optionals(sheet) },
  }),
  command({
    type: "character.duplicate",
    title: "Duplicate a character",
    group,
    sender: "gm",
    does: "Makes numbered copies, or copies with the ids in `into`",
    hint: "Copies are unhurt, rested and under no spell.",
    fields: {
      id: subject(),
      count: forGm("Copies", z.optional(whole(1, 100)), { blank: "1" }),
      into: forGm("Their ids, for scripts", z.optional(few(characterId, 100).check(z.minLength(1))), { more: true }),
    },
  }),
  command({
    type: "character.remove",
    title: "Remove a character",
    group,
    sender: "gm",
    does: "Takes it off the table",
    hint: "Its spells end. Undo brings it back.",
    fields: { id: subject() },
  }),
  command({
    type: "character.accept",
    title: "Accept a proposed character",
    group,
    sender: "gm",
    does: "Seats the character proposed in that entry, for its player",
    fields: {
      proposal,
      id: forAll("Id", z.optional(characterId), { blank: "As proposed", more: true, names: "newcomer" }),
    },
  }),
  command({
    type: "character.decline",
    title: "Decline a proposed character",
    group,
    sender: "gm",
    does: "Turns it down",
    fields: { proposal },
  }),
] as const;
