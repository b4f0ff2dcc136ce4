export type Tone = "neutral" | "accent" | "mana" | "mind" | "good" | "warn" | "bad";

export function classes(...names: readonly (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
