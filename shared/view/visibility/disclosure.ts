import type { Character, Effect, Influence, Sheet } from "../../core/character.js";
import { notesOf } from "../../core/fields.js";
import { remembering } from "../../core/remembering.js";
import { sheetFields } from "../../core/sheet.js";

/** For each field: whether it goes to the whole table when its character is open, or stays with the GM. */
type Disclosure<Value> = { readonly [Field in keyof Value]-?: "table" | "gm" };

/** Keeps the value's identity when nothing is dropped, so that syncing can skip it. */
function disclosing<Value extends object>(fields: Disclosure<Value>): (value: Value) => Value {
  const shown = new Set(Object.keys(fields).filter((field) => fields[field as keyof Value] === "table"));
  return (value) => {
    for (const field in value)
      if (!shown.has(field))
        return Object.fromEntries(Object.entries(value).filter(([name]) => shown.has(name))) as Value;
    return value;
  };
}

// A field that is missing here is a type error, and is never sent. One that names a character needs a line in
// `seeCharacter` as well.

export const discloseCharacter = disclosing<Character>({
  id: "table",
  sheet: "table",
  wounds: "table",
  status: "table",
  knockedOut: "table",
  abilityDamage: "table",
  abilityDrain: "table",
  nonlethal: "table",
  stable: "table",
  diedAt: "table",
  deathMagic: "table",
  used: "table",
  readyAt: "table",
  warded: "gm",
  effects: "table",
  marks: "table",
  burdens: "table",
  mind: "table",
});

/** The fields that the GM writes say who may read them where they are declared. */
const writtenFields = Object.fromEntries(
  Object.entries(sheetFields).map(([field, shape]) => [field, notesOf(shape)?.shown === "gm" ? "gm" : "table"]),
) as Disclosure<typeof sheetFields>;

export const discloseSheet = remembering(
  disclosing<Sheet>({
    ...writtenFields,
    system: "table",
    tracks: "table",
    summoner: "table",
    summonedWith: "table",
    master: "table",
    player: "table",
    monster: "gm",
    broughtWith: "gm",
  }),
);

export const discloseEffect = disclosing<Effect>({
  id: "table",
  spell: "table",
  level: "table",
  casterLevel: "table",
  targets: "table",
  metamagic: "table",
  variant: "table",
  from: "table",
  tie: "table",
  sustained: "table",
  permanent: "table",
  endsAt: "table",
  standing: "table",
  since: "table",
  uses: "table",
  used: "table",
  triggeredAt: "table",
  struck: "table",
  struckDuring: "table",
  offered: "table",
  pierced: "gm",
});

export const discloseInfluence = remembering(
  disclosing<Influence>({
    id: "table",
    name: "table",
    by: "table",
    endsAt: "table",
    modifiers: "table",
    elements: "table",
    level: "table",
    keywords: "table",
    cause: "gm",
    save: "gm",
    since: "table",
    tempHp: "table",
    secret: "table",
    veiled: "gm",
  }),
);
