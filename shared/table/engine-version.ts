/** Raise this whenever a change to the rules or the catalogue could make a command come out differently. */
export const engineVersion = 5;
