import type { Book } from "../../../shared/core/book.js";
import { own } from "../../../shared/core/records.js";
import { capitalised } from "../../../shared/core/words.js";

/** A sheet holds a class by its id, which is the name of every class but the GM's. */
export function className(id: string, { classes }: Book): string {
  return own(classes, id)?.name ?? capitalised(id);
}
