import { decodeText } from "../../../shared/protocol/text.js";

export async function textIn(file: File): Promise<string> {
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
