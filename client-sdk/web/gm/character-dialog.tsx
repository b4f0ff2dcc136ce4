import type { VNode } from "preact";
import { abilities, abilityNames, saveNames, saves } from "../../../shared/core/abilities.js";
import type { Visibility } from "../../../shared/core/character.js";
import { own } from "../../../shared/core/records.js";
import { span } from "../../../shared/core/words.js";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import { ask } from "../forms/ask.js";
import type { Initial } from "../forms/command-form.js";
import { forms } from "../forms/specs/all.js";
import { visibilityOptions } from "../forms/specs/character.js";
import { Effects } from "../player/effects.js";
import { send, view } from "../session/session.js";
import { pageOf } from "../systems/pages.js";
import { Button } from "../ui/button.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { SelectField } from "../ui/fields.js";
import { Figure } from "../ui/figure.js";
import { classLine } from "./class-line.js";

const figures: readonly (readonly [label: string, ...path: string[]])[] = [
  ...abilities.map((ability) => [abilityNames[ability], "abilities", ability] as const),
  ...saves.map((save) => [saveNames[save], "saves", save] as const),
  ["Concentration", "concentration"],
  ["Initiative", "initiative"],
];

function commandsFor(id: string, { status, system }: OpenCharacter): Initial[] {
  const { encounter } = view.value;
  const commands: (Initial | false | null)[] = [
    { type: "character.edit", id },
    { type: "condition.add", targets: [id] },
    { type: "save", target: id },
    { type: "concentrate", target: id },
    ...pageOf({ system })
      .commands(view.value)
      .map((type) => ({ type, by: id })),
    { type: "ability.damage", target: id },
    { type: "ability.heal", target: id },
    { type: status === "unconscious" ? "wake" : "knockout", target: id },
    { type: "adjust", target: id, field: "hp" },
    encounter && { type: encounter.order.includes(id) ? "encounter.leave" : "encounter.join", id },
    { type: "character.duplicate", id },
    { type: "character.remove", id },
  ];
  return commands.filter((command) => !!command);
}

function Borne({
  id,
  character: { affectedBy },
}: {
  readonly id: string;
  readonly character: OpenCharacter;
}): VNode | null {
  if (affectedBy.length === 0) return null;
  return (
    <section class="stack tight">
      <h3 class="eyebrow">Under</h3>
      {affectedBy.map(({ id: effect, name, endsAt, secret }) => (
        <p key={effect} class="row">
          <span class="grow">
            {name}{" "}
            <span class="small muted">
              {secret && "secret"} {endsAt !== undefined && `${span(Math.max(0, endsAt - view.value.clock))} left`}
            </span>
          </span>
          <Button small label={`End ${name}`} onClick={() => send({ type: "effect.end", effect, target: id })}>
            End
          </Button>
        </p>
      ))}
    </section>
  );
}

function CharacterDialog({ id, close }: { readonly id: string; readonly close: () => void }): VNode | null {
  const character = own(view.value.characters, id);
  if (character?.masked !== false) return null;
  function open(initial: Initial): void {
    close();
    ask(initial);
  }
  return (
    <Dialog title={character.name} onClose={close}>
      <p class="muted">{classLine(character)}</p>
      <dl class="desk-scores">
        {figures.map(([label, ...path]) => (
          <div key={label}>
            <dt class="small muted">{label}</dt>
            <dd>
              <Figure path={["characters", id, ...path]} label={`${character.name}'s ${label}`} />
            </dd>
          </div>
        ))}
      </dl>
      <div class="row">
        {commandsFor(id, character).map((initial) => (
          <Button key={initial.type} small onClick={() => open(initial)}>
            {forms[initial.type].title.replace(" a character", "")}
          </Button>
        ))}
      </div>
      <SelectField
        label="Players see"
        options={visibilityOptions.map(([value, label]) => ({ value: value as Visibility, label }))}
        value={character.visibility}
        onChange={(visibility) => send({ type: "character.edit", id, visibility })}
      />
      <Effects id={id} />
      <Borne {...{ id, character }} />
    </Dialog>
  );
}

export function openCharacter(id: string): void {
  openDialog((close) => <CharacterDialog {...{ id, close }} />);
}
