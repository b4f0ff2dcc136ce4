import * as z from "zod/mini";
import { command } from "../../core/command.js";
import { forAll, forGm, yesNo } from "../../core/fields.js";
import { limits } from "../../core/limits.js";
import { entryNumber, line, text } from "../../core/shapes.js";

const group = "Time and notes";
const optional = { blank: "Optional" };

export const remarkCommands = [
  command({
    type: "note",
    topic: "Notes",
    title: "Write a note",
    group,
    sender: "gm",
    does: "Writes in the log, for everyone or for the GM alone",
    fields: { text: forGm("Note", text(limits.noteLength)), private: forGm("For my eyes only", yesNo) },
  }),
  command({
    type: "flag",
    topic: "Notes",
    title: "Flag an entry",
    group,
    sender: "player",
    does: "Asks the GM to look at an entry",
    fields: { seq: forGm("Entry", entryNumber), note: forGm("What looks wrong", z.optional(line), optional) },
  }),
  command({
    type: "flag.resolve",
    topic: "Notes",
    title: "Settle a flag",
    group,
    sender: "gm",
    does: "Closes the flag raised in that entry. Whoever raised it reads the `note`",
    fields: {
      flag: forAll("Flag", entryNumber),
      note: forGm("Your answer", z.optional(line), { ...optional, hint: "The player who raised the flag reads it." }),
    },
  }),
  command({
    type: "session.close",
    title: "Close the session",
    group,
    sender: "gm",
    does: "Ends the evening: rolls any checks still waiting, reveals the dice's seed, and makes the recap",
    hint: "The next visit opens with a recap. Closing reveals the night's dice seed, so it cannot be undone.",
    fields: { summary: forGm("Summary, for the recap", z.optional(text(limits.noteLength)), optional) },
  }),
] as const;
