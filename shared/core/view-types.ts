// The words in which the view is declared. A declaration is plain data: the view's TypeScript types follow from it, and
// the server builds from it the typed state that it syncs to Colyseus clients.

export type Fields = Readonly<Record<string, ViewType>>;

export type ViewType<Value = unknown> = (
  | { readonly kind: "number" | "text" | "flag" | "json" }
  | { readonly kind: "list" | "map"; readonly of: ViewType }
  | { readonly kind: "object"; readonly name: string; readonly fields: Fields }
) & {
  /** Never set: it only carries the type. */
  readonly example?: readonly [Value];
};

export type ValueOf<Type> = Type extends { readonly example?: readonly [infer Value] } ? Value : never;

type Flat<Parts> = { [Name in keyof Parts]: Parts[Name] };

export type ValuesOf<Declared> = Flat<
  {
    readonly [Name in keyof Declared as undefined extends ValueOf<Declared[Name]> ? never : Name]: ValueOf<
      Declared[Name]
    >;
  } & {
    readonly [Name in keyof Declared as undefined extends ValueOf<Declared[Name]> ? Name : never]?: ValueOf<
      Declared[Name]
    >;
  }
>;

export const number: ViewType<number> = { kind: "number" };
export const text: ViewType<string> = { kind: "text" };
export const flag: ViewType<boolean> = { kind: "flag" };

/** Text that is one of a few words. */
export function word<Word extends string>(): ViewType<Word> {
  return { kind: "text" };
}

/** A value of no one shape. Typed state holds it as JSON text. */
export function json<Value>(): ViewType<Value> {
  return { kind: "json" };
}

/** Colyseus cannot nest a list or a map straight in another: put an `object` between them. */
export function list<Item>(of: ViewType<Item>): ViewType<readonly Item[]> {
  return { kind: "list", of };
}

export function map<Item, Key extends string = string>(
  of: ViewType<Item>,
): ViewType<string extends Key ? Readonly<Record<string, Item>> : Readonly<Partial<Record<Key, Item>>>> {
  return { kind: "map", of };
}

/** `name` is that of its class in generated code. Colyseus allows a class 63 fields. */
export function object<Declared extends Fields>(name: string, fields: Declared): ViewType<ValuesOf<Declared>> {
  return { kind: "object", name, fields };
}

/** An object of the engine's that the view shows whole, so that a field left out here is a type error. */
export function whole<Value>(
  name: string,
  fields: { readonly [Name in keyof Required<Value>]: ViewType<Value[Name]> },
): ViewType<Value> {
  return { kind: "object", name, fields: fields as Fields };
}

export function optional<Value>(type: ViewType<Value>): ViewType<Value | undefined> {
  return type;
}

/** Typed state has no null: it leaves the field out. */
export function nullable<Value>(type: ViewType<Value>): ViewType<Value | null> {
  return type;
}
