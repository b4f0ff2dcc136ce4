/** Users choose the keys, and `constructor` is a fine name for a golem. */
export function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** For keys that are ids, none of which can be `__proto__`. */
export function withEntry<Value>(
  record: Readonly<Record<string, Value>>,
  key: string,
  value: Value,
): Record<string, Value> {
  const copy: Record<string, Value> = Object.assign({}, record);
  copy[key] = value;
  return copy;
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

/**
 * `{ ...base, ...change }`, for code that most commands run. In Node 20 an object that starts with a spread and then gains
 * a field gets a hidden class of its own, which takes five times as long to make and slows all that reads it.
 */
export function merged<Base extends object, Change extends object>(base: Base, change: Change): Base & Change {
  return Object.assign({}, base, change);
}

/** `flatMap`, for code that most commands run. Node 20's own takes ten times as long on a short list. */
export function flatMapped<From, To>(items: readonly From[], each: (item: From) => readonly To[]): To[] {
  const all: To[] = [];
  for (const item of items) for (const one of each(item)) all.push(one);
  return all;
}

/**
 * `map`, for lists that most commands read. Once compiled, Node 20's own makes another kind of array than before, and all
 * the code that reads one is compiled again.
 */
export function mapped<From, To>(items: readonly From[], each: (item: From, at: number) => To): To[] {
  const all = items.slice() as unknown[] as To[];
  for (let at = 0; at < items.length; at++) all[at] = each(items[at] as From, at);
  return all;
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
