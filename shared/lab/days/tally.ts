/** Enough of many days' figures to give each one's mean and spread. Its size does not grow with the days. */
export interface Tally {
  readonly days: number;
  readonly sums: readonly number[];
  readonly squares: readonly number[];
}

/** A mean, with its 95% confidence interval. One day alone gives no interval. */
export interface Estimate {
  readonly mean: number;
  readonly margin: number | null;
}

export const noDays: Tally = { days: 0, sums: [], squares: [] };

export function tallyOf(figures: readonly number[]): Tally {
  return { days: 1, sums: figures, squares: figures.map((figure) => figure * figure) };
}

export function added(a: Tally, b: Tally): Tally {
  if (b.days === 0) return a;
  return {
    days: a.days + b.days,
    sums: b.sums.map((sum, index) => sum + (a.sums[index] ?? 0)),
    squares: b.squares.map((sum, index) => sum + (a.squares[index] ?? 0)),
  };
}

/** The figures were tallied in hundredths. */
export function estimates({ days, sums, squares }: Tally): Estimate[] {
  return sums.map((sum, index) => {
    const variance = Math.max(0, (squares[index] ?? 0) - (sum * sum) / days) / (days - 1);
    return {
      mean: Math.round(sum / days) / 100 + 0,
      margin: days < 2 ? null : Math.round(1.96 * Math.sqrt(variance / days)) / 100,
    };
  });
}
