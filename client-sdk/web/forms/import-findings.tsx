import type { VNode } from "preact";
import type { Refusal } from "../../../shared/core/refusal.js";
import type { Review } from "../../../shared/core/review.js";
import { Failure } from "../ui/states.js";

const headings = { read: "Read", guessed: "Guessed", leftOut: "Left out" } as const;

export function Findings({ review }: { readonly review: Review }): VNode {
  return (
    <div class="columns form-review">
      {Object.entries(headings).map(([part, heading]) => {
        const sentences = review[part as keyof Review];
        return (
          <section key={part} aria-label={heading}>
            <h3>{heading}</h3>
            <ul>
              {sentences.length === 0 && <li class="muted">Nothing.</li>}
              {sentences.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

export function Unreadable({ refusal }: { readonly refusal: Refusal }): VNode {
  return <Failure title="Nothing was imported" problem={refusal.message} />;
}
