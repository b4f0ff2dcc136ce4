import { type Browser, chromium } from "playwright-core";
import { programPath } from "../../scripts/programs.mjs";

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: programPath("chromium"), args: ["--disable-gpu", "--disable-quic"] });
}
