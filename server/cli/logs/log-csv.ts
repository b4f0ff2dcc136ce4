import { logCsv } from "../../../client-sdk/api/log-csv.js";
import { story } from "../../../shared/view/story/story.js";
import { holdExport, readerOf } from "./held-log.js";

/** An export as a spreadsheet. */
export async function* csvOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  yield* logCsv(story(await readerOf(await holdExport(bytes))));
}
