import { createHmac, hash } from "node:crypto";
import type { Digest } from "../../shared/history/log/chain.js";

export const digest: Digest = {
  sha256: (text) => hash("sha256", text),
  hmac: (key, text) => createHmac("sha256", key).update(text).digest("hex"),
};
