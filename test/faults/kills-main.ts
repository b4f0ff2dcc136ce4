// npm run kills [-- KILLS [STORE]]
import { stores } from "../support/server.js";
import { killUnderLoad } from "./kills.js";

const [kills = "200", only] = process.argv.slice(2);
const chosen = stores.filter((store) => store === (only ?? store));
if (!/^\d+$/.test(kills) || chosen.length === 0) throw new Error(`Give a number of kills, and ${stores.join(" or ")}.`);

for (const store of chosen) {
  const { breaches, ...figures } = await killUnderLoad(store, Number(kills));
  console.log({ ...figures, breaches: breaches.length });
  for (const { kind, detail } of breaches.slice(0, 20)) console.error(`${kind}: ${detail}`);
  if (breaches.length > 0) process.exitCode = 1;
}
