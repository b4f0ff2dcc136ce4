import { domains } from "../../../../shared/catalogue/levels.js";
import { own } from "../../../../shared/core/records.js";
import { schools } from "../../../../shared/core/spell.js";
import { systems } from "../../../../shared/systems/systems.js";
import { classesOf, otherClassesOf } from "../../../../shared/table/roster/classes.js";
import { className } from "../../session/class-name.js";
import type { Tweak, Tweaks } from "../derive.js";
import { choice, type Option, type Options, type Scope, type Values } from "../field.js";
import { named } from "../offers.js";
import { itemsIn, orNothing, valuesIn } from "../values.js";

// A sheet's classes, which depend on its magic.

function castingClasses({
  sight,
  command,
}: Scope): Readonly<Record<string, { name: string; specials?: readonly string[] }>> {
  const system = systems.find(({ id }) => id === command.system);
  return system ? classesOf(system, sight.book) : {};
}

export const casts = ({ command }: Scope): boolean => command.system !== "none";

function heldIn({ classes }: Values): string[] {
  return itemsIn<Values>(classes).map((levels) => String(levels.class));
}

function optionsFor(ids: readonly string[], { sight }: Scope): Option[] {
  return ids.map((id) => [id, className(id, sight.book)]);
}

function otherIds({ sight }: Scope): string[] {
  return Object.keys(otherClassesOf(sight.book)).sort();
}

/** Nothing checks the classes of one who does not cast, so there whatever is written stays. */
function takes(key: string, applies: (scope: Scope) => boolean): (scope: Scope) => boolean {
  return (scope) => (casts(scope) ? applies(scope) : scope.here[key] !== undefined);
}

function has(special: string): (scope: Scope) => boolean {
  return (scope) => own(castingClasses(scope), String(scope.here.class))?.specials?.includes(special) ?? false;
}

function advances({ sight, here }: Scope): boolean {
  return own(otherClassesOf(sight.book), String(here.class))?.advancesFrom !== undefined;
}

const schoolOptions: Options = () => named(schools.filter((school) => school !== "Universal"));

const classOptions: Options = (scope) => [
  ...Object.entries(castingClasses(scope)).map(([id, { name }]): Option => [id, name]),
  ...optionsFor(otherIds(scope), scope),
];

const parts: Tweaks = {
  class: (typed) => [
    choice("class", typed.label, classOptions, { when: casts }),
    { ...typed, control: { kind: "text", suggest: otherIds }, when: (scope) => !casts(scope) },
  ],
  specialty: { options: schoolOptions, when: takes("specialty", has("specialty")) },
  prohibited: {
    options: schoolOptions,
    when: takes(
      "prohibited",
      (scope) => has("specialty")(scope) && (scope.here.specialty ?? scope.here.prohibited) !== undefined,
    ),
  },
  domains: { suggest: () => domains, when: takes("domains", has("domains")) },
  advances: {
    more: false,
    hint: "Its levels count for these too. Tick only where there is a choice.",
    options: (scope) =>
      optionsFor(
        heldIn(scope.command).filter((id) => own(castingClasses(scope), id)),
        scope,
      ),
    when: takes("advances", advances),
  },
};

function unheldClass(scope: Scope): string | undefined {
  return Object.keys(castingClasses(scope)).find((id) => !heldIn(scope.command).includes(id));
}

export const classesPart: Tweak = { parts, starts: (scope) => ({ class: unheldClass(scope), level: 1 }) };

/** The classes of each magic that the form has left are kept in `setAside`, and come back with it. */
export function withMagicChanged(scope: Scope, before: Values): Values {
  const setAside = { ...valuesIn(before.setAside), [String(before.system)]: itemsIn(before.classes) };
  const held = itemsIn<Values>(before.classes);
  const isOther = (levels: Values): boolean => otherIds(scope).includes(String(levels.class));
  const level = held.find((levels) => !isOther(levels))?.level ?? 1;
  const first = Object.keys(castingClasses(scope))
    .slice(0, 1)
    .map((id) => ({ class: id, level }));
  const others = held.filter(isOther).map(({ advances: _advances, ...levels }) => levels);
  const classes = own(setAside, String(scope.here.system)) ?? [...first, ...others];
  return { ...scope.here, setAside, classes: orNothing(itemsIn(classes)) };
}
