/** Users choose the keys, and `constructor` is a fine name for a golem. */
export function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function without<Value>(record: Readonly<Record<string, Value>>, key: string): Record<string, Value> {
  const { [key]: _dropped, ...rest } = record;
  return rest;
}

/** Without the fields that are `undefined` and, if it is passed, those that are `null`. */
export function defined<Fields extends object>(fields: Fields, alsoDropped?: null): Fields {
  const kept = {} as Fields;
  for (const key in fields) {
    const value = fields[key];
    if (value !== undefined && value !== alsoDropped) kept[key] = value;
  }
  return kept;
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  const changed: Record<string, To> = {};
  for (const key of Object.keys(record)) changed[key] = change(record[key] as From, key);
  return changed;
}

/** Read-only all the way down. */
export type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };
