import { keptInTab } from "../ui/remembered.js";

/** The host's page, if this tab has been there. Its address holds the host key, so it is forgotten with the tab. */
export const knownHostPage = keptInTab<string>("host-page");
