import { choice, type FormSpec, field, flag, number, several } from "../field.js";
import { everyone, lengthFields, remark } from "./parts.js";

const table = "Time and notes";

export const tableForms = {
  wait: { title: "Let time pass", group: table, fields: lengthFields("") },
  rest: {
    title: "Rest",
    group: table,
    fields: [
      field("hours", "Hours", { kind: "number", min: 0, step: "any" }),
      several("who", "Who rests", everyone, { hint: "Everyone, if nobody is ticked." }),
    ],
  },
  note: {
    title: "Write a note",
    group: table,
    fields: [field("text", "Note", { kind: "text", long: true }), flag("private", "For my eyes only")],
  },
  flag: {
    title: "Flag an entry",
    group: table,
    fields: [number("seq", "Entry", [1]), remark("note", "What looks wrong")],
  },
  "flag.resolve": {
    title: "Settle a flag",
    group: table,
    fields: [
      choice("flag", "Flag", ({ sight }) => sight.flags.map(({ id, seq }) => [id, `On entry ${seq}`])),
      remark("note", "Your answer"),
    ],
  },
  "session.close": {
    title: "Close the session",
    group: table,
    about: "The next visit opens with a recap. Closing reveals the night's dice seed, so it cannot be undone.",
    fields: [field("summary", "Summary, for the recap", { kind: "text", long: true }, { blank: "Optional" })],
  },
} satisfies Record<string, FormSpec>;
