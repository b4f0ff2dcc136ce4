import * as z from "zod/mini";
import { command } from "../../core/command.js";
import { force, forGm, someCharacters, subject, yesNo } from "../../core/fields.js";
import { limits } from "../../core/limits.js";
import { characterId, characterIds, line, upTo } from "../../core/shapes.js";
import { bonus } from "../../core/sheet.js";

const group = "Encounter";
const others = { names: "others" } as const;
const inOrder = { ...others, hint: "Tick them in the order in which they act." };

export const together = forGm("Like monsters share one initiative", yesNo, {
  about: "One roll for all those made from the same stat block",
});

export const encounterCommands = [
  command({
    type: "encounter.start",
    title: "Start an encounter",
    group,
    sender: "gm",
    does: "Starts with the `order` given. Otherwise `who` rolls, but for the counts in `initiative`, by id (T12). Without `who` it is everyone but the dead and those `inReserve`",
    fields: {
      who: forGm("Who fights", someCharacters, others),
      order: forGm("In this order", someCharacters, inOrder),
      initiative: forGm("Initiative totals", z.optional(upTo(characterId, bonus, limits.characters)), {
        ...others,
        hint: "The server rolls for anyone left empty.",
      }),
      surprised: forGm("Surprised", someCharacters, { ...others, hint: "They sit out a surprise round." }),
      together,
    },
  }),
  command({
    type: "encounter.order",
    title: "Set the order",
    group,
    sender: "gm",
    does: "Sets a new order; whoever is acting goes on",
    fields: { order: forGm("In this order", characterIds, inOrder) },
  }),
  command({
    type: "encounter.join",
    title: "Join the encounter",
    group,
    sender: "gm",
    does: "Adds a combatant, or gives one a new count",
    fields: { id: subject(), initiative: forGm("Initiative total", z.optional(bonus), { blank: "Rolled" }) },
  }),
  command({
    type: "encounter.leave",
    title: "Leave the encounter",
    group,
    sender: "gm",
    does: "Takes one out of the order. Without the last, the encounter ends",
    fields: { id: subject() },
  }),
  command({
    type: "encounter.end",
    title: "End the encounter",
    group,
    sender: "gm",
    does: "Ends the encounter",
    fields: {},
  }),
  command({
    type: "turn.end",
    title: "End the turn",
    group,
    sender: "player",
    does: "Ends the turn, or the readied action being taken. With `of`, only if it is still that character's",
    fields: { of: forGm("Of", z.optional(characterId), { blank: "Whoever is acting" }) },
  }),
  command({
    type: "delay",
    title: "Delay",
    group,
    sender: "holder",
    does: "Sets the turn aside",
    fields: {
      by: subject(),
      after: forGm("Until after", z.optional(characterId), { ...others, blank: "Until they step in" }),
    },
  }),
  command({
    type: "resume",
    title: "Step in from a delay",
    group,
    sender: "holder",
    does: "Takes a delayed turn next, after any who stepped in first",
    fields: { by: subject() },
  }),
  command({
    type: "ready",
    title: "Ready an action",
    group,
    sender: "holder",
    does: "Readies an action. Casts by those in `against` set it off",
    fields: {
      by: subject(),
      trigger: forGm("Trigger", line),
      against: forGm("Set off by the casting of", someCharacters, others),
      force,
    },
  }),
  command({
    type: "ready.act",
    title: "Take a readied action",
    group,
    sender: "holder",
    does: "Begins the readied action",
    fields: { by: subject() },
  }),
  command({
    type: "ready.pass",
    title: "Let a trigger go by",
    group,
    sender: "holder",
    does: "Lets this trigger go by, and stays ready",
    fields: { by: subject() },
  }),
  command({
    type: "act",
    title: "Spend an action",
    group,
    sender: "holder",
    does: "Spends a `standard`, `move`, `swift` or `full` action on something other than magic",
    fields: {
      by: subject(),
      action: forGm("Action", z.enum(["standard", "move", "swift", "full"]), { words: { full: "Full-round" } }),
      note: forGm("On what", z.optional(line), { blank: "Optional" }),
      force,
    },
  }),
] as const;
