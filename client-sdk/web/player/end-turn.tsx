import { send, view } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";

/** Ends a character's turn, but first asks about a conscious spell that would end with it (S7). */
export async function endTurn(of: string): Promise<void> {
  const { characters, encounter } = view.value;
  const { mindspace, effects = [] } = characters[of] ?? {};
  const focus = effects.find(({ hold }) => hold === "conscious");
  if (!focus || !mindspace?.upkeepDue || encounter?.interrupted) {
    await send({ type: "turn.end", of });
    return;
  }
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
}
