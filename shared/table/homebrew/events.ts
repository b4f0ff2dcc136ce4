import type { Book, ClassDefinition, ConditionDefinition } from "../../core/book.js";
import { without } from "../../core/records.js";
import type { Spell } from "../../core/spell.js";
import { list } from "../../core/words.js";
import { event, nobodyElse, type Recording } from "../event.js";

function inBook(table: Recording, change: (book: Book) => Partial<Book>): void {
  const { book } = table.state;
  table.change({ book: { ...book, ...change(book) } });
}

export const homebrewEvents = {
  "rules.changed": event<{ rules: Readonly<Record<string, unknown>> }>({
    mentions: nobodyElse,
    tell: ({ rules }) => {
      const changes = Object.entries(rules).map(
        ([name, value]) => `${name} is ${value === null ? "back to its default" : [value].flat().join(", ")}`,
      );
      return { text: `House rules: ${changes.join("; ") || "no change"}.` };
    },
    record: (table, event) =>
      inBook(table, ({ rules }) => ({
        rules: Object.fromEntries(Object.entries({ ...rules, ...event.rules }).filter(([, value]) => value !== null)),
      })),
  }),
  "spells.defined": event<{ spells: readonly Spell[] }>({
    mentions: nobodyElse,
    tell: ({ spells }) => ({
      text: `The book now has ${spells.length > 5 ? `${spells.length} spells` : list(spells.map(({ name }) => name))} as the GM wrote.`,
    }),
    record: (table, event) =>
      inBook(table, ({ spells }) => ({
        spells: { ...spells, ...Object.fromEntries(event.spells.map((spell) => [spell.id, spell])) },
      })),
  }),
  "spell.restored": event<{ id: string; spell: string }>({
    mentions: nobodyElse,
    tell: ({ spell }) => ({ text: `The GM's version of ${spell} is withdrawn.` }),
    record: (table, { id }) => inBook(table, ({ spells }) => ({ spells: without(spells, id) })),
  }),
  "condition.defined": event<{ definition: ConditionDefinition }>({
    mentions: nobodyElse,
    tell: ({ definition }) => ({ text: `The book now has the condition ${definition.name}.` }),
    record: (table, { definition }) =>
      inBook(table, ({ conditions }) => ({
        conditions: { ...conditions, [definition.name.toLowerCase()]: definition },
      })),
  }),
  "condition.withdrawn": event<{ name: string }>({
    mentions: nobodyElse,
    tell: ({ name }) => ({ text: `The condition ${name} is withdrawn from the book.` }),
    record: (table, { name }) =>
      inBook(table, ({ conditions = {} }) => ({ conditions: without(conditions, name.toLowerCase()) })),
  }),
  "class.withdrawn": event<{ id: string; name: string }>({
    mentions: nobodyElse,
    tell: ({ name }) => ({ text: `The GM's class ${name} is withdrawn from the book.` }),
    record: (table, { id }) => inBook(table, ({ classes }) => ({ classes: without(classes, id) })),
  }),
  "class.defined": event<{ definition: ClassDefinition }>({
    mentions: nobodyElse,
    tell: ({ definition }) => ({ text: `The book now has the class ${definition.name}.` }),
    record: (table, { definition }) =>
      inBook(table, ({ classes }) => ({ classes: { ...classes, [definition.id]: definition } })),
  }),
};
