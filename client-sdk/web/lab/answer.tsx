import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LabRequest, LabResults } from "../../../shared/protocol/lab-jobs.js";
import { Loaded, useLoad } from "../ui/loaded.js";
import { askLab } from "./asking.js";

interface AnswerProps<Request extends LabRequest> {
  readonly request: Request;
  readonly children: (result: LabResults[Request["kind"]]) => ComponentChildren;
}

function Asking<Request extends LabRequest>({ request, children }: AnswerProps<Request>): VNode {
  const stop = useRef(new AbortController()).current;
  useEffect(() => () => stop.abort(), [stop]);
  const load = useLoad(() => askLab(request, { signal: stop.signal }), []);
  return <Loaded load={load}>{children}</Loaded>;
}

/** The lab's answer to a quick question, which is asked again whenever it changes. */
export function Answer<Request extends LabRequest>(props: AnswerProps<Request>): VNode {
  return (
    <div class="card stack">
      <Asking key={JSON.stringify(props.request)} {...props} />
    </div>
  );
}
