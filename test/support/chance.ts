import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** Random choices that a seed repeats. */
export class Chance {
  private readonly generator;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  int(least: number, most: number) {
    return uniformInt(this.generator, least, most);
  }

  oneIn(times: number) {
    return this.int(1, times) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, Math.max(0, items.length - 1))]!;
  }

  some<Item>(items: readonly Item[], most = items.length): Item[] {
    const left = [...items];
    return Array.from(
      { length: Math.min(left.length, this.int(1, Math.max(1, most))) },
      () => left.splice(this.int(0, left.length - 1), 1)[0]!,
    );
  }

  weighted<Item>(choices: readonly (readonly [number, Item])[]): Item {
    let left = this.int(
      1,
      choices.reduce((sum, [weight]) => sum + weight, 0),
    );
    for (const [weight, item] of choices) {
      left -= weight;
      if (left <= 0) return item;
    }
    throw new Error("Every choice has no weight");
  }
}
