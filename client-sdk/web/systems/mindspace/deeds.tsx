import type { VNode } from "preact";
import type { View } from "../../../../shared/view/sheet/view.js";
import { send } from "../../session/session.js";
import { Button } from "../../ui/button.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { SpendingButton } from "../../ui/spends.js";
import type { DeedsProps } from "../system-page.js";

export function Deeds({ id: by, character: { mindspace }, barred }: DeedsProps): VNode | null {
  if (!mindspace?.upkeepDue) return null;
  return (
    <SpendingButton action="move" kind="primary" disabled={barred} onClick={() => send({ type: "sustain", by })}>
      Sustain
    </SpendingButton>
  );
}

/** Asks about a conscious spell that would end with the turn (S7). */
export function asksBeforeTurnEnds(of: string, { characters, encounter }: View): boolean {
  const { mindspace, effects = [] } = characters[of] ?? {};
  const focus = effects.find(({ hold }) => hold === "conscious");
  if (!focus || !mindspace?.upkeepDue || encounter?.interrupted) return false;
  const affordable = encounter?.actions?.move;
  openDialog((close) => {
    const end = async (): Promise<unknown> => (await send({ type: "turn.end", of })) && close();
    return (
      <Dialog title={`Keep ${focus.spell}?`} onClose={close}>
        <p>
          Its upkeep is unpaid, so it ends with this turn.{" "}
          {affordable ? "Sustaining it takes a move action." : "No move action is left to sustain it."}
        </p>
        <div class="actions">
          <Button onClick={end}>Let it end</Button>
          {affordable && (
            <Button kind="primary" autofocus onClick={async () => (await send({ type: "sustain", by: of })) && end()}>
              Sustain and end turn
            </Button>
          )}
        </div>
      </Dialog>
    );
  });
  return true;
}
