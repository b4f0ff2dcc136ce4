import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { seatSampleParty } from "../../../client-sdk/index.js";
import { launchBrowser } from "../../support/browser.js";
import { type Cell, median, medians, printTable, quantile } from "../figures.js";
import { recordGame } from "../game.js";
import { sized } from "../options.js";
import { atEnd } from "../processes.js";
import { type Server, startManalog } from "../servers.js";
import type { Tools } from "../tools.js";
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

/** Runs in a page. `paintOf` gives the page's time at the first paint that has such an element with such a text. */
function watchPaints() {
  const paintOf = (selector: string, text: string) =>
    new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (![...document.querySelectorAll(selector)].some(({ textContent }) => textContent === text)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });
  Object.assign(window, { paintOf });
}

/** Runs in a page. */
async function enter(input: HTMLInputElement, [value, selector, text]: readonly string[]) {
  const started = performance.now();
  const painted = (window as any).paintOf(selector, text);
  input.value = value!;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  return (await painted) - started;
}

/** The browser is busy for a while after it has opened a tab or drawn a page. */
const atRest = () => sleep(sized(500, 0));

/** Timed on the page's own clock, since Playwright takes longer to find a control than the page does to answer. */
async function features(browser: Browser, tables: Server["tables"]) {
  const rows: Cell[][] = [];
  async function compare(feature: string, rounds: number, time: (size: number, round: number) => Promise<number>) {
    const [small, big] = await medians(
      sized(rounds, 1),
      [0, 1].map((size) => (round) => atRest().then(() => time(size, round))),
    );
    rows.push([feature, small, big, `${(big! / small!).toFixed(1)}×`]);
  }
  const pages: Page[] = [];
  const opening = (seat: number, viewport: typeof phone, tab: string) => async (size: number) => {
    await pages[size]?.close();
    const page = await browser.newPage({ viewport });
    pages[size] = page;
    await page.addInitScript(`(${watchPaints})(); window.opened = paintOf("[role=tab]", "${tab}");`);
    await atRest();
    await page.goto(tables[size]!.links[seat]!);
    return page.evaluate<number>("opened");
  };
  async function show(tab: string) {
    for (const page of pages) {
      // The last session's recap comes first.
      await page.getByRole("dialog").waitFor();
      await page.keyboard.press("Escape");
      await page.getByRole("tab", { name: tab }).click();
    }
  }

  await compare("Opening a player's page", 5, opening(1, phone, "Spells"));
  await show("Spells");
  await compare("Spell search, with prices", 9, (size, round) => {
    const spell = round % 2 ? "Haste" : "Scorching Ray";
    return pages[size]!.getByLabel("Search spells").evaluate(enter, [spell, "[role=tabpanel] button *", spell]);
  });
  await compare("Opening the GM's desk", 5, opening(0, laptop, "Replay"));
  await show("Replay");
  await compare("Scrubbing", 9, (size, round) => {
    const seq = 1 + ((round * 7919) % tables[size]!.played!);
    return pages[size]!.locator("input[type=range]").evaluate(enter, [String(seq), "h2", `Entry ${seq}`]);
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
