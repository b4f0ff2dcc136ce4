// A bot that plays a player's seat: npx tsx examples/bot.ts PLAYER_LINK
// It rolls its own checks, and on its turns throws its best spell at the first foe it can see.
import { type Command, joinTable, type Table, type View } from "manalog/client";

/** Best first. */
const attacks = ["Scorching Ray", "Magic Missile", "Ray of Frost"];

/** The bot takes anyone whose numbers the GM has masked for a foe. */
function findFoe(view: View): string | undefined {
  return Object.entries(view.characters).find(([, { masked, status }]) => masked && status === "up")?.[0];
}

function attack(table: Table, by: string): Command | undefined {
  const foe = findFoe(table.view);
  if (foe === undefined) return undefined;
  for (const spell of attacks) {
    // A forecast is worked out here, without asking the server.
    const forecast = table.forecastCast({ type: "cast", by, spell });
    if (forecast.ok && forecast.castable && !forecast.becomesStrained && !forecast.becomesHeavilyStrained)
      return { type: "cast", by, spell, targets: Array(forecast.shots ?? 1).fill(foe) };
  }
  return undefined;
}

function nextCommand(table: Table): Command | undefined {
  const { checks, encounter } = table.view;
  const mine = table.seat.characters;
  const check = checks.find(({ who }) => mine.includes(who));
  if (check) return { type: "check.roll", check: check.id };
  const acting = encounter?.acting;
  if (!acting || !mine.includes(acting)) return undefined;
  return attack(table, acting) ?? { type: "turn.end", of: acting };
}

const [link] = process.argv.slice(2);
if (!link) {
  console.error("Give the bot a player's link.");
  process.exit(1);
}

const table = await joinTable(link);
let busy = false;

async function play(): Promise<void> {
  if (busy) return;
  busy = true;
  for (let command = nextCommand(table); command; command = nextCommand(table)) {
    const { seq } = table.view;
    const reply = await table.send(command);
    if (reply.ok) continue;
    console.error(reply.message);
    // Asking again is worth it only if the table has moved on meanwhile.
    if (table.view.seq === seq) break;
  }
  busy = false;
}

table.onEntry(({ text }) => console.log(text));
table.onChange(() => void play());
table.onStatus((status, problem) => {
  if (status === "ended") console.log(problem);
});
await play();
