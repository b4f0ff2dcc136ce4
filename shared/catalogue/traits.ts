/** Whether a spell with these lines can reach no one but its caster. */
export function isPersonal(range: string, area: string | undefined): boolean {
  return !area && /^\s*(personal|self)\s*(;|$)/i.test(range);
}

export function isSummoning(subschool: string | undefined): boolean {
  return /\bsummoning\b/i.test(subschool ?? "");
}
