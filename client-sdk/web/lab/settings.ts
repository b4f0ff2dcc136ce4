import { signal } from "@preact/signals";
import { type Registered, systems } from "../../../shared/systems/systems.js";

/** A form's values, which outlast a visit to another tab. Reading them subscribes a component. */
export function settings<Values extends object>(initial: Values): () => [Values, Binder<Values>] {
  const kept = signal(initial);
  const bind: Binder<Values> = (key) => ({
    value: kept.value[key],
    onChange(value): void {
      kept.value = { ...kept.value, [key]: value };
    },
  });
  return () => [kept.value, bind];
}

/** Gives the props of the field for one of the values. */
export type Binder<Values> = <Key extends keyof Values>(
  key: Key,
) => {
  readonly value: Values[Key];
  readonly onChange: (value: Values[Key]) => void;
};

export function levelsFrom(least: number, most: number): string[] {
  return Array.from({ length: most - least + 1 }, (_, at) => String(least + at));
}

export type SystemId = Registered["id"];

export const systemOptions = systems.filter(({ lab }) => lab).map(({ id, name }) => ({ value: id, label: name }));
