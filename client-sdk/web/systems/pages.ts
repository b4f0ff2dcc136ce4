import { own } from "../../../shared/core/records.js";
import { systems } from "../../../shared/systems/systems.js";
import { plainPage } from "./plain.js";
import * as registered from "./registered.js";
import type { SystemPage } from "./system-page.js";

const byId = new Map<string | undefined, SystemPage>(
  systems.map((system) => [system.id, { ...plainPage(system), ...own<Partial<SystemPage>>(registered, system.id) }]),
);
const noMagic = plainPage(undefined);

export const pages: readonly SystemPage[] = [...byId.values()];

/** One that shows nothing, for a character who does not cast or is masked. */
export function pageOf(character: { readonly system?: string } | undefined): SystemPage {
  return byId.get(character?.system) ?? noMagic;
}
