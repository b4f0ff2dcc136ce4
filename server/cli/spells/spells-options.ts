export interface SpellsOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly from?: string;
  readonly system?: string;
  readonly class?: string;
  readonly level?: string;
  readonly specialty?: string;
  readonly domains?: string;
}
