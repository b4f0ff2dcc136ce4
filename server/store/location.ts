export interface RedisLocation {
  readonly redis: string;
  /** The operator's word that a Redis which hides its settings keeps what it acknowledges. */
  readonly trustRedis?: boolean;
}

export type StoreLocation = { readonly data: string } | RedisLocation;
