import type { VNode } from "preact";
import { ask } from "../forms/ask.js";
import { forms } from "../forms/specs/all.js";
import { useScene } from "../session/scene.js";
import { pageOf } from "../systems/pages.js";
import type { DeedsProps } from "../systems/system-page.js";
import { Button } from "../ui/button.js";

/** A button for each of a magic system's commands, which opens its form. */
export function PlainDeeds({ id: by, character, barred }: DeedsProps): VNode {
  const types = pageOf(character).commands(useScene().view);
  return (
    <>
      {types.map((type) => (
        <Button key={type} disabled={barred} onClick={() => ask({ type, by })}>
          {forms[type].title}
        </Button>
      ))}
    </>
  );
}
