import * as z from "zod/mini";
import { saveNames, saves } from "../../core/abilities.js";
import { command } from "../../core/command.js";
import { forGm, subject, whenOpen } from "../../core/fields.js";
import { anyCase, text, whole } from "../../core/shapes.js";

const group = "Hit points and checks";
const target = subject();
const dc = whenOpen("DC", whole(0));

export const checkCommands = [
  command({
    type: "concentrate",
    topic: "Checks",
    title: "Call for Concentration",
    group,
    sender: "gm",
    does: "Calls for Concentration. A failure costs a waiting cast, else the conscious spell",
    fields: { target, dc },
  }),
  command({
    type: "save",
    topic: "Checks",
    title: "Call for a save",
    group,
    sender: "gm",
    does: "Calls for a `fort`, `ref` or `will` save, and tells the result",
    fields: { target, save: forGm("Save", anyCase(saves), { words: saveNames }), dc },
  }),
  command({
    type: "check.roll",
    topic: "Checks",
    title: "Roll a due check",
    group,
    sender: "player",
    does: "Settles a waiting check, with the d20 in `rolls` or the server's. Without `check`, the GM settles all",
    fields: { check: forGm("Check", z.optional(text(60)), { blank: "All that are due" }) },
  }),
] as const;
