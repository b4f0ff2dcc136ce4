import { createHash, createHmac } from "node:crypto";
import type { Digest } from "../../shared/history/chain.js";

export const digest: Digest = {
  sha256: (text) => createHash("sha256").update(text).digest("hex"),
  hmac: (key, text) => createHmac("sha256", key).update(text).digest(),
};
