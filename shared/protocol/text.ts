import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** A user's file as text: UTF-8, or the UTF-16 that Windows calls "Unicode". Throws rather than garble a name. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error('The file is not UTF-8 text. Save it as UTF-8; a spreadsheet calls that "CSV UTF-8".');
  }
}
