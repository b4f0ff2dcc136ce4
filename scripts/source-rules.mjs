// What `npm run check` holds the source to. Circles of imports, and clocks and I/O as globals, are in biome.json.

/** Each folder of shared/ may import those before it. */
const shared = "core content rules catalogue systems table history view lab protocol importers"
  .split(" ")
  .map((name) => `shared/${name}`);

/** What a file or folder may import of ours, besides itself. Types count. The longest match is the one that holds. */
export const mayImport = {
  ...Object.fromEntries(shared.map((folder, place) => [folder, shared.slice(0, place)])),
  "shared/engine.ts": ["shared"],

  "shared/systems/registered.ts": ["shared/systems", "examples"],
  "server/store": ["shared"],
  "server/tables": ["shared", "server/store"],
  "server/access": ["shared", "server/store", "server/tables"],
  "server/jobs": ["shared", "server/store", "server/tables"],
  "server/transfer": ["shared", "server/store", "server/tables", "server/jobs"],
  "server/rooms": ["shared", "server/store", "server/tables", "server/access", "server/jobs"],
  "server/http": ["shared", "server/store", "server/tables", "server/access", "server/jobs", "server/transfer"],
  "server/cli": ["shared", "server", "client-sdk", "package.json"],
  "client-sdk": ["shared"],
  // Not shared/engine.ts, which would put all that it exports into a player's first load.
  "client-sdk/web": [...shared, "client-sdk"],
};

/** Only a system's own folders may name it, besides the sample game and a line that exports from those folders. */
export const builtInSystems = ["magicka", "mindspace"];

export function mayName(system) {
  return [`shared/systems/${system}`, `client-sdk/web/systems/${system}`, "client-sdk/sample"];
}
