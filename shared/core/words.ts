export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

export function list(items: readonly string[], joiner = "and"): string {
  return items.length < 2 ? (items[0] ?? "") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const roundsIn = { day: 14_400, hour: 600, minute: 10, round: 1 } as const;

/** 615 is "1 hour, 1 minute and 5 rounds". */
export function span(rounds: number): string {
  let left = rounds;
  const parts = Object.entries(roundsIn).flatMap(([unit, length]) => {
    const whole = Math.floor(left / length);
    left -= whole * length;
    return whole > 0 ? [count(whole, unit)] : [];
  });
  return list(parts) || "0 rounds";
}

/** "shortRestHours" is "Short rest hours". */
export function spelledOut(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
}
