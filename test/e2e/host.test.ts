import { expect, test } from "vitest";
import { joinTable, listTables } from "../../client-sdk/index.js";
import { sit } from "../server/party.js";
import { expectAccessible, openPage, phone } from "../support/page.js";
import { button, dialog, markup, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();
const proxied = serverForFile(["--public-url", "http://table.example:8080"]);

const hostLink = ({ url, key } = server()) => `${url}/host#${key}`;
const names = async () => (await listTables(server().url, server())).map(({ name }) => name);

test("a first visit finds the host's page, makes a table by keyboard, and can come back to it", async () => {
  const page = await openPage(server().url, phone);
  await page.getByLabel("Your link").fill("friday");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("not a whole link").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Host key").fill("wrong");
  await page.keyboard.press("Enter");
  await page.getByText("not this server's host key").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Host key").fill(hostLink());
  await page.keyboard.press("Enter");
  await page.getByLabel("Table name").fill(markup);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: markup, level: 1 }).waitFor();
  await expect.poll(() => page.title()).toContain(markup);
  const gmLink = page.url();
  expect((await sit(gmLink)).seat.role).toBe("gm");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Host's page" }).click();
  await button(page, `Open ${markup}`).waitFor();

  await page.goto(server().url);
  expect(await page.getByRole("link", { name: markup }).getAttribute("href")).toBe(gmLink);
  expect(await page.locator("img").count()).toBe(0);
});

test("the sample evening is exported, imported, renamed, archived and deleted", async () => {
  const page = await openPage(hostLink());
  await button(page, "Sample evening").click();
  await page.waitForURL(/\/t\//);
  const { view } = await sit(page.url());
  expect(view.session.number).toBe(2);

  await page.goto(hostLink());
  await button(page, "Manage Under Gallows Hill").click();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(download.suggestedFilename()).toBe("Under Gallows Hill.jsonl");
  await dialog(page).getByLabel("Name", { exact: true }).fill("Old night");
  await page.keyboard.press("Enter");
  await button(page, "Manage Old night").click();
  await button(page, "Archive").click();
  await page.getByRole("heading", { name: "Archived" }).waitFor();

  const file = page.getByLabel("Import a table");
  await file.setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Buy dice\n") });
  await page.locator(".toast.bad").waitFor();
  await file.setInputFiles(await download.path());
  await button(page, "Open Under Gallows Hill").waitFor();
  await expectAccessible(page);

  await button(page, "Manage Old night").click();
  await button(page, "Delete").click();
  await page.keyboard.press("Enter");
  expect(await names()).toContain("Old night");
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await button(page, "Manage Old night").waitFor({ state: "detached" });
  expect(await names()).not.toContain("Old night");
  await button(page, "Open Under Gallows Hill").click();
  await page.waitForURL(/\/t\//);
  expect((await sit(page.url())).view).toEqual(view);
});

test("a GM link that this browser lacks is made anew only when the host agrees", async () => {
  const { links } = await server().createTable("Lost");
  const page = await openPage(hostLink());
  await button(page, "Open Lost").click();
  await button(page, "Cancel").click();
  await sit(links.gm);
  await button(page, "Manage Lost").click();
  await button(page, "New GM link").click();
  await button(page, "Make a new GM link").click();
  const link = await page.getByRole("textbox", { name: "The GM's link" }).inputValue();
  await page.getByText("This link works on this computer only").waitFor();
  expect((await sit(link)).seat.role).toBe("gm");
  await expect(joinTable(links.gm)).rejects.toMatchObject({ code: "forbidden" });
});

test("an invitation carries the address that phones can reach, as a link and a QR code", async () => {
  await sampleTable(proxied());
  const page = await openPage(hostLink(proxied()), phone);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Invite to Friday").click();
  await button(page, "Make a new GM link").click();
  await page.getByLabel("Wren").check();
  await expectAccessible(page);
  await button(page, "Make the link").click();
  await page.getByRole("img", { name: "QR code: The link for Wren" }).waitFor();
  await button(page, "Copy").click();
  await page.getByText("Link copied.").waitFor();
  await expectAccessible(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/^http:\/\/table\.example:8080\/t\//);
  const { seat } = await sit(link.replace("http://table.example:8080", proxied().url));
  expect(seat).toMatchObject({ role: "player", characters: ["wren"] });
});

test("a host who lacks the GM's link exports and salvages a table, and the GM stays seated", async () => {
  const { links } = await server().createTable("Elsewhere");
  const page = await openPage(hostLink());
  await button(page, "Manage Elsewhere").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  await button(page, "Salvage").click();
  await button(page, "Make the copy").click();
  await page.getByText("Nothing was damaged").waitFor();
  await button(page, "Manage Elsewhere (salvaged)").click();
  const [message, box] = await Promise.all([page.locator(".toast").boundingBox(), dialog(page).boundingBox()]);
  expect(message!.y + message!.height).toBeLessThanOrEqual(box!.y);
  await page.keyboard.press("Escape");
  await page.getByLabel("Import a table").setInputFiles(await download.path());
  await page.getByText("is imported").waitFor();
  expect((await sit(links.gm)).name).toBe("Elsewhere");
});
