import * as z from "zod/mini";
import { roles } from "../history/seat.js";

export const seatsMax = 200;
const seatCharactersMax = 100;
export const nameLengthMax = 100;

/** A table's or a seat's name. */
export const nameShape = z
  .string("A name must be text.")
  .check(z.trim(), z.minLength(1, "A name cannot be empty."))
  .check(z.maxLength(nameLengthMax, `A name may have ${nameLengthMax} characters at most.`));

const notASeat = "That is not a seat's id.";
const notACharacter = "A character's id is 1 to 40 letters, digits and hyphens.";

const seat = z.string(notASeat).check(z.regex(/^[\w-]{1,40}$/, notASeat));
const characters = z
  .array(
    z.string(notACharacter).check(z.regex(/^[A-Za-z0-9-]{1,40}$/, notACharacter)),
    "A seat's characters are a list of ids.",
  )
  .check(z.maxLength(seatCharactersMax, `A seat may hold ${seatCharactersMax} characters at most.`));

/** The inviter names the new seat, so that an invitation sent again after a drop makes no second one. */
export const seatRequestShape = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("invite"),
    seat,
    role: z.enum(roles, `A seat's role is one of ${roles.join(", ")}.`),
    characters,
    name: z.optional(nameShape),
  }),
  z.object({ type: z.literal("change"), seat, characters: z.optional(characters), name: z.optional(nameShape) }),
  z.object({ type: z.literal("reissue"), seat }),
  z.object({ type: z.literal("revoke"), seat }),
]);

export type SeatRequest = z.infer<typeof seatRequestShape>;

export interface SeatAnswer {
  readonly ok: true;
  /** The token of the seat's new link, if it was given one. */
  readonly token?: string;
}
