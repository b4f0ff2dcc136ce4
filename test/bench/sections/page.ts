import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { seatSampleParty } from "../../../client-sdk/index.js";
import { launchBrowser } from "../../support/browser.js";
import { type Cell, median, medians, printTable, quantile, timed } from "../figures.js";
import { recordGame } from "../game.js";
import { sized } from "../options.js";
import { atEnd } from "../processes.js";
import type { Tools } from "../run.js";
import { type Server, startManalog } from "../servers.js";
import { sit } from "./long-log.js";
import { large, sizeHeads, usual } from "./wide.js";

const phone = { width: 360, height: 740 };
const laptop = { width: 1366, height: 768 };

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

async function firstLoadAndTaps(browser: Browser, links: readonly string[]) {
  const gm = await sit(links[0]!);
  await seatSampleParty(gm);
  await gm.send({ type: "encounter.start", order: ["ysolde", "torvald"] });
  const fetched = new Set<string>();
  const player = await open(browser, links[1]!, phone, fetched);
  const endTurn = player.getByRole("button", { name: "End turn" });
  await endTurn.waitFor();
  let bytes = 0;
  for (const url of [...fetched].filter((url) => !url.includes("/api/")))
    bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;

  const spectator = await open(browser, links.at(-1)!, laptop);
  const times: number[] = [];
  while (times.length < sized(30, 2)) {
    await spectator.getByRole("heading", { name: "Ysolde's turn" }).waitFor();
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

/** These times include Playwright's own, of finding a control and seeing the result. */
async function features(browser: Browser, tables: Server["tables"]) {
  const rows: Cell[][] = [];
  async function compare(feature: string, rounds: number, use: (size: number, round: number) => Promise<unknown>) {
    const [small, big] = await medians(
      sized(rounds, 1),
      [0, 1].map((size) => (round) => timed(() => use(size, round))),
    );
    rows.push([feature, small, big, `${(big! / small!).toFixed(1)}×`]);
  }
  const pages: Page[] = [];
  const opening = (seat: number, viewport: typeof phone, tab: string) => async (size: number) => {
    void pages[size]?.close();
    pages[size] = await open(browser, tables[size]!.links[seat]!, viewport);
    await pages[size].getByRole("tab", { name: tab, includeHidden: true }).waitFor({ state: "attached" });
  };
  async function show(tab: string) {
    for (const page of pages) {
      // The last session's recap comes first.
      await page.getByRole("dialog").waitFor();
      await page.keyboard.press("Escape");
      await page.getByRole("tab", { name: tab }).click();
    }
  }

  await compare("Opening a player's page", 3, opening(1, phone, "Spells"));
  await show("Spells");
  await compare("Spell search, with prices", 9, async (size, round) => {
    const spell = round % 2 ? "Haste" : "Scorching Ray";
    await pages[size]!.getByLabel("Search spells").fill(spell);
    await pages[size]!.getByText(spell, { exact: true }).first().waitFor({ state: "attached" });
  });
  await compare("Opening the GM's desk", 3, opening(0, laptop, "Replay"));
  await show("Replay");
  await compare("Scrubbing", 9, async (size, round) => {
    const seq = 1 + ((round * 7919) % tables[size]!.played!);
    await pages[size]!.locator("input[type=range]").fill(String(seq));
    await pages[size]!.getByText(`Entry ${seq}`, { exact: true }).first().waitFor();
  });
  printTable(["Milliseconds in the page", ...sizeHeads, "Ratio"], rows);
}

export async function page({ buildPage }: Tools) {
  await buildPage();
  const stock = [{ game: await recordGame(1, 0), played: 0 }];
  for (const { entries, characters } of [usual, large])
    stock.push({ game: await recordGame(1, entries, characters), played: entries });
  const [fresh, ...sizes] = (await startManalog("embedded", stock)).tables;
  const browser = await launchBrowser();
  atEnd(() => browser.close());
  await firstLoadAndTaps(browser, fresh!.links);
  await features(browser, sizes);
}
