export interface Link {
  readonly origin: string;
  readonly table: string;
  readonly token: string;
}

/** The token rides in the fragment, which browsers keep out of requests, logs and referrers. */
export function writeLink({ origin, table, token }: Link): string {
  return `${origin}/t/${table}#${token}`;
}

export function readLink(link: string): Link | undefined {
  const [, origin, table, token] =
    /^(https?:\/\/[^/?#\s]+)\/t\/([\w-]{1,64})\/?(?:\?[^#]*)?#([\w-]{1,64})$/.exec(link.trim()) ?? [];
  return origin && table && token ? { origin, table, token } : undefined;
}
