import * as z from "zod/mini";
import { abilities, abilityNames } from "../../core/abilities.js";
import { command } from "../../core/command.js";
import { announce, asClass, forAll, forGm, subject, whenOpen } from "../../core/fields.js";
import { limits } from "../../core/limits.js";
import { anyCase, effectId, line, text, whole } from "../../core/shapes.js";

const group = "Hit points and checks";
const target = subject();
const abilityPoints = {
  target,
  ability: forGm("Ability", anyCase(abilities), { words: abilityNames }),
  amount: whenOpen("Points", whole(1, 200)),
};

export const healthCommands = [
  command({
    type: "damage",
    title: "Damage",
    group,
    sender: "gm",
    does: "Takes hit points, with all that follows",
    fields: { target, amount: whenOpen("Damage", whole(0)) },
  }),
  command({
    type: "heal",
    title: "Heal",
    group,
    sender: "gm",
    does: "Gives hit points back",
    fields: { target, amount: whenOpen("Healing", whole(0)) },
  }),
  command({
    type: "ability.damage",
    title: "Damage an ability",
    group,
    sender: "gm",
    does: "Takes points of a score, with all that follows",
    fields: abilityPoints,
  }),
  command({
    type: "ability.heal",
    title: "Heal an ability",
    group,
    sender: "gm",
    does: "Gives points of a score back",
    fields: abilityPoints,
  }),
  command({
    type: "knockout",
    title: "Knock out",
    group,
    sender: "gm",
    does: "Makes it unconscious, whatever its hit points",
    fields: { target },
  }),
  command({
    type: "wake",
    title: "Wake",
    group,
    sender: "gm",
    does: "Wakes it; the dying cannot be woken",
    fields: { target },
  }),
  command({
    type: "adjust",
    title: "Adjust a number",
    group,
    sender: "gm",
    does: "Sets `field` `to` a value, or changes it by an `amount`",
    hint: "For what the rules do not cover. A mistake in the past is better put right by a ruling.",
    fields: {
      target,
      field: whenOpen("Number", text(40)),
      as: asClass,
      effect: forAll("Spell", z.optional(effectId), { picks: "effect" }),
      to: whenOpen("Set it to", z.optional(whole(-limits.amount, Number.MAX_SAFE_INTEGER))),
      amount: whenOpen("Or change it by", z.optional(whole(-limits.amount))),
      reason: forGm("Reason", line),
      announce,
    },
  }),
] as const;
