import type { VNode } from "preact";
import { ratingText, spokenName } from "../../../shared/catalogue/monsters.js";
import type { PreparedView } from "../../../shared/view/sheet/preparation-view.js";
import { sharesInitiative } from "../bestiary/habits.js";
import { send, view } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Figure } from "../ui/figure.js";
import "./encounters.css";

export function preparedEncounters(): readonly PreparedView[] {
  return view.value.preparation?.encounters ?? [];
}

export function PreparedHeading({
  prepared: { name, level, explanation, monsters },
}: {
  prepared: PreparedView;
}): VNode {
  return (
    <p class="encounter-heading">
      <b>{name}</b>{" "}
      {level !== undefined && (
        <span>
          · level{" "}
          <Figure explanation={explanation} label={`Encounter level of ${name}`}>
            {ratingText(level)}
          </Figure>{" "}
        </span>
      )}
      <span class="muted">
        ·{" "}
        {monsters
          .map(({ monster, name: called = spokenName(monster), count = 1 }) =>
            count > 1 ? `${called} ×${count}` : called,
          )
          .join(", ")}
      </span>
    </p>
  );
}

/** Brings one on or clears it away, in one step. */
export function StageButtons({
  prepared: { name, present },
  onDone,
}: {
  prepared: PreparedView;
  onDone?: () => void;
}): VNode {
  const { encounter, characters } = view.value;
  // The fight ends with it, unless another foe is still in it.
  const end =
    encounter?.order.some((id) => present.includes(id)) &&
    encounter.order.every(
      (id) => present.includes(id) || characters[id]?.visibility === "open" || characters[id]?.status === "dead",
    );
  const bring = (fight: boolean) => async (): Promise<unknown> =>
    (await send({ type: "encounter.bring", name, ...(fight && { fight, together: sharesInitiative.value }) })) &&
    onDone?.();
  return present.length > 0 ? (
    <Button
      small
      label={`${end ? "End and clear away" : "Clear away"} ${name}`}
      onClick={() => send({ type: "encounter.clear", name, end })}
    >
      {end ? "End and clear away" : "Clear away"}
    </Button>
  ) : (
    <>
      <Button small icon="sword" label={`Fight ${name}`} onClick={bring(true)}>
        Fight
      </Button>
      <Button small label={`Bring on ${name}`} onClick={bring(false)}>
        Bring on
      </Button>
    </>
  );
}

/** Under the GM's list. In a fight it has only those that are on the table. */
export function Staging(): VNode | null {
  const listed = preparedEncounters().filter(({ present }) => present.length > 0 || !view.value.encounter);
  if (listed.length === 0) return null;
  return (
    <ul class="stack tight small" aria-label="Prepared encounters">
      {listed.map((prepared) => (
        <li key={prepared.name} class="stack tight">
          <div class="row">
            <PreparedHeading prepared={prepared} />
            <StageButtons prepared={prepared} />
          </div>
          {prepared.present.length > 0 && prepared.note && <p class="encounter-note">{prepared.note}</p>}
        </li>
      ))}
    </ul>
  );
}
