/** Who owns each table of a store that only this process can write to. No claim can outlive it, so none expires. */
export class Owners {
  readonly #epochs = new Map<string, number>();
  #newest = 0;

  epoch(table: string): number | undefined {
    return this.#epochs.get(table);
  }

  claim(table: string): number | undefined {
    if (this.#epochs.has(table)) return undefined;
    this.#epochs.set(table, ++this.#newest);
    return this.#newest;
  }

  release(table: string, epoch = this.epoch(table)): void {
    if (epoch === this.epoch(table)) this.#epochs.delete(table);
  }
}
