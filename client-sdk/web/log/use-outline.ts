import { useEffect, useState } from "preact/hooks";
import type { Outline } from "../../../shared/view/outline.js";
import { table, view } from "../session/session.js";
import { useLoad } from "../ui/loaded.js";

/** The seq of the last change to the past since this was first used. What was read before it may be out of date. */
export function useRevision(): number {
  const [revision, setRevision] = useState(0);
  useEffect(() => table().onEntry(({ seq, reach }) => reach !== undefined && setRevision(seq)), []);
  return revision;
}

/** The encounters and sessions, read again only when a round turns or the past changes. */
export function useOutline(): Outline | undefined {
  const { encounter, session } = view.value;
  return useLoad(() => table().ask({ type: "outline" }), [encounter?.round, session.number, useRevision()]).value;
}
