import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { createTable, seatSampleParty, type Table } from "../../../client-sdk/index.js";
import { launchBrowser } from "../../support/browser.js";
import { builtCli } from "../../support/build.js";
import { type Build, recordInBoth, releasedCommit, startBoth } from "../both-builds.js";
import { atMost, type Cell, median, medians, printTable, quantile, verdictHeads } from "../figures.js";
import { sized } from "../options.js";
import { atRest, laptop, msUntil, openTimed, phone } from "../page-clock.js";
import { type Desk, features, press } from "../page-features.js";
import { atEnd } from "../processes.js";
import { hostKey } from "../servers.js";
import { sit } from "./long-log.js";
import { large, sizeHeads, usual } from "./wide.js";

/** Each page has a context of its own, so nothing is cached. */
async function open(browser: Browser, link: string, viewport: typeof phone, fetched = new Set<string>()) {
  const page = await browser.newPage({ viewport });
  page.on("request", (request) => fetched.add(request.url()));
  await page.goto(link);
  return page;
}

/** Runs in a page. Gives the time of the first paint after the next change to it. */
function nextPaint() {
  const painted = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
    });
    observer.observe(document.querySelector("h2")!, { subtree: true, childList: true, characterData: true });
  });
  return { painted };
}

function nextTap() {
  const tapped = new Promise<number>((resolve) =>
    addEventListener("pointerup", ({ timeStamp }) => resolve(performance.timeOrigin + timeStamp), { once: true }),
  );
  return { tapped };
}

async function firstLoadAndTaps(browser: Browser, { origin }: Build) {
  const { links } = await createTable(origin, { name: "Bench", key: hostKey });
  const gm = await sit(links.gm);
  await seatSampleParty(gm);
  await gm.send({ type: "encounter.start", order: ["ysolde", "torvald"] });
  const fetched = new Set<string>();
  const player = await open(browser, await gm.invite("ysolde"), phone, fetched);
  const endTurn = player.getByRole("button", { name: "End turn" });
  await endTurn.waitFor();
  let bytes = 0;
  for (const url of [...fetched].filter((url) => !url.includes("/api/")))
    bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;

  const spectator = await open(browser, await gm.invite([], { role: "spectator" }), laptop);
  const times: number[] = [];
  while (times.length < sized(9, 2)) {
    await spectator.getByRole("heading", { name: "Ysolde's turn" }).waitFor();
    // Any sooner, the page would take this tap for half of a double one.
    await sleep(500);
    const [paint, tap] = [await spectator.evaluateHandle(nextPaint), await player.evaluateHandle(nextTap)];
    await endTurn.click();
    times.push((await paint.evaluate(({ painted }) => painted)) - (await tap.evaluate(({ tapped }) => tapped)));
    await gm.send({ type: "turn.end" });
  }
  await Promise.all([player.close(), spectator.close()]);
  printTable(
    ["In Chromium", "Measured", "Target", "Met"],
    [
      ["The player's first load, KB gzipped", bytes / 1000, "< 200", bytes < 200_000 ? "yes" : "**no**"],
      ["Tap to the spectator's paint, median ms", median(times), "", ""],
      [`The same, slowest of ${times.length}`, quantile(times, 1), "", ""],
    ],
  );
}

const sizes = [usual, large];

/** The last session's recap comes first. */
async function pastRecap(page: Page) {
  await page.locator("dialog[open]").waitFor();
  await page.keyboard.press("Escape");
}

const openDesk = (browser: Browser, link: string) => openTimed(browser, link, laptop, ["[role=tab]", "Replay"]);

/** `links` are GM links to one game, by size and then by build. */
async function scrubbing(browser: Browser, links: readonly (readonly string[])[]) {
  const rows: Cell[][] = [];
  for (const [size, { entries }] of sizes.entries()) {
    const pages: Page[] = [];
    for (const link of links[size]!) {
      const { page } = await openDesk(browser, link);
      await pastRecap(page);
      await press(page, "Replay");
      await page.locator(`h2:text-is("Entry ${entries}")`).waitFor();
      pages.push(page);
    }
    const scrub = (page: Page) => async (round: number) => {
      // The other page goes on reading its log and charts for a while.
      await atRest();
      const seq = String(1 + (((round + 1) * 7919) % entries));
      return msUntil(page, ["h2", `The table after entry ${seq}`], () => page.locator("input[type=range]").fill(seq));
    };
    const [released, today] = await medians(sized(size === 0 ? 5 : 15, 1), pages.map(scrub));
    const [ratio, ...verdict] = atMost(today! / released!, 0.5);
    rows.push([sizeHeads[size], released, today, ratio, ...(size === 0 ? ["", ""] : verdict)]);
    await Promise.all(pages.map((page) => page.close()));
  }
  printTable(["Scrubbing in the page, median ms", releasedCommit, "Today", ...verdictHeads], rows);
}

async function everyFeature(browser: Browser, links: readonly string[]) {
  const rows: Cell[][] = [];
  async function compare(feature: string, time: (size: number, round: number) => Promise<number>) {
    const [small, big] = await medians(
      sized(3, 1),
      sizes.map((_, size) => (round) => time(size, round)),
    );
    rows.push([feature, small, big, `${(big! / small!).toFixed(1)}×`]);
  }
  const gms: Table[] = await Promise.all(links.map((link) => sit(link)));
  const pages: Page[] = [];
  const opening = (open: (size: number) => ReturnType<typeof openTimed>) => async (size: number) => {
    await pages[size]?.close();
    const { page, ms } = await open(size);
    pages[size] = page;
    return ms;
  };

  const players = await Promise.all(gms.map((gm) => gm.invite("ysolde")));
  await compare(
    "Opening a player's page",
    opening((size) => openTimed(browser, players[size]!, phone, ["[role=tab]", "Spells"])),
  );
  for (const page of pages) await pastRecap(page).then(() => press(page, "Spells"));
  await compare("Spell search, with prices", (size, round) => {
    const [page, spell] = [pages[size]!, round % 2 ? "Haste" : "Scorching Ray"];
    return msUntil(page, ["[role=tabpanel] button *", spell], () => page.getByLabel("Search spells").fill(spell));
  });

  await compare(
    "Opening the GM's desk",
    opening((size) => openDesk(browser, links[size]!)),
  );
  for (const page of pages) await pastRecap(page);
  const desks = pages.map((page, size): Desk => ({ page, gm: gms[size]!, scale: size === 0 ? 1 : 10 }));
  for (const { name, tab, before, time } of features) {
    for (const desk of desks) await press(desk.page, tab, "[role=tablist]").then(() => before?.(desk));
    await compare(name, (size, round) => time(desks[size]!, round));
  }
  printTable(["In the page, median ms", ...sizeHeads, "Ratio"], rows);
}

export async function page() {
  await builtCli({ web: true });
  const builds = await startBoth();
  const links: string[][] = [];
  for (const { entries, characters } of sizes) {
    const game = await recordInBoth(entries, characters);
    links.push(await Promise.all(builds.map((build) => build.import(game))));
  }
  const browser = await launchBrowser();
  atEnd(() => browser.close());
  await firstLoadAndTaps(browser, builds[1]);
  await scrubbing(browser, links);
  await everyFeature(
    browser,
    links.map(([, today]) => today!),
  );
}
