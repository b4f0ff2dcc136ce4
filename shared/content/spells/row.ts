/** One spell's stat block, as printed. Its `shape` and `fills` are model-labelled. */
export type Row = readonly [
  name: string,
  levels: string,
  components: string,
  range: string,
  duration: string,
  savingThrow: string,
  spellResistance: string,
  more: {
    readonly subschool?: string;
    readonly descriptors?: string;
    readonly target?: string;
    readonly area?: string;
    readonly effect?: string;
    /** The casting time, unless it is one standard action. */
    readonly time?: string;
    /** It changes a creature's shape. */
    readonly shape?: true;
    /** It is a non-targeted effect that fills an area. */
    readonly fills?: true;
  },
];
