/** Slow preparations that only some sections need. */
export interface Tools {
  installPeers(): void;
  buildPage(): Promise<unknown>;
}
