import { dequal } from "dequal/lite";
import type { Scores } from "../../../../shared/core/abilities.js";
import type { Sheet } from "../../../../shared/core/character.js";
import { followClasses, followScores } from "../../../../shared/table/roster/following.js";
import type { Scope, Values } from "../field.js";
import { itemsIn, valuesIn } from "../values.js";
import type { Particulars } from "./parts.js";

// A form that opens on a whole character, as an import gives it, keeps its figures in step with its scores and classes.

interface Following {
  readonly opened: Sheet;
  /** The figures as they last followed. One that differs in the form was typed, and stays. */
  readonly last: Sheet;
}

function started(command: Values): Values {
  if ([command.hp, command.saves, command.abilities].includes(undefined)) return {};
  const opened = { classes: [], ...command } as unknown as Sheet;
  return { following: { opened, last: opened } satisfies Following };
}

function followedFields(keys: readonly string[], form: Values, last: object, next: object): Values {
  const untouched = keys.filter((key) => dequal(form[key], (last as Values)[key]));
  return Object.fromEntries(untouched.map((key) => [key, (next as Values)[key]]));
}

function follow({ here }: Scope): Values {
  if (!here.following) return here;
  const { opened, last } = here.following as Following;
  const typed = Object.entries(valuesIn(here.abilities)).filter(([, score]) => typeof score === "number");
  const scores = { ...opened.abilities, ...Object.fromEntries(typed), ...(here.noCon === true && { con: null }) };
  const classes = itemsIn<Sheet["classes"][number]>(here.classes).filter(({ level }) => typeof level === "number");
  const next = followClasses(followScores(opened, scores as Scores), classes);
  const saves = valuesIn(here.saves);
  return {
    ...here,
    ...followedFields(["hp", "level", "concentration", "initiative", "attacks"], here, last, next),
    saves: here.saves && { ...saves, ...followedFields(Object.keys(saves), saves, last.saves ?? {}, next.saves ?? {}) },
    following: { opened, last: next } satisfies Following,
  };
}

export function withFollowingFigures(form: Particulars): Particulars {
  const { parts = {} } = form;
  return {
    ...form,
    parts: { ...parts, abilities: { ...parts.abilities, sets: follow }, classes: { ...parts.classes, sets: follow } },
    open: (command, sight) => ({ ...(form.open?.(command, sight) ?? command), ...started(command) }),
    close: ({ following: _following, ...values }, ...sights) => form.close?.(values, ...sights) ?? values,
  };
}
