import { randomBytes, timingSafeEqual } from "node:crypto";
import { digest } from "../tables/digest.js";

/** 128 random bits, in hexadecimal so that no token starts with a hyphen or is cut short by a chat program. */
export function newToken(): string {
  return randomBytes(16).toString("hex");
}

/** A token is too long to guess, so its hash needs neither salt nor slowness. */
export function hashOf(token: string): string {
  return digest.sha256(token);
}

export function isSameToken(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(expected)));
}
