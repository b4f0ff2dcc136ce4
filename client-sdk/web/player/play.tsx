import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { ruleValue } from "../../../shared/core/book.js";
import { own } from "../../../shared/core/records.js";
import { capitalised, count } from "../../../shared/core/words.js";
import type { Action } from "../../../shared/systems/magic-system.js";
import { playerHitPoints } from "../../../shared/table/homebrew/house-rules.js";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import { useScene } from "../session/scene.js";
import { pageOf } from "../systems/pages.js";
import { Button } from "../ui/button.js";
import { Calling, StatusBadges } from "../ui/character-card.js";
import { openDialog } from "../ui/dialog.js";
import { type GaugeProps, HitPoints } from "../ui/gauges.js";
import { afterFirstScreen, lazy } from "../ui/loaded.js";
import { SpendingButton } from "../ui/spends.js";
import { Badge } from "../ui/states.js";
import { Act, type DeedProps, Delay, Ready } from "./deeds.js";
import { Effects } from "./effects.js";
import { ChangeHitPoints } from "./hit-points.js";
import { WildShapeButtons } from "./shaping.js";
import { Sheet } from "./sheet.js";

interface PlayProps {
  readonly id: string;
  readonly character: OpenCharacter;
  /** Its usual spells too, where the spellbook is not in sight. */
  readonly withSpells: boolean;
}

export function Part({ title, children }: { readonly title: string; readonly children: ComponentChildren }): VNode {
  return (
    <div class="stack tight">
      <h2 class="eyebrow">{title}</h2>
      {children}
    </div>
  );
}

// The forms are a large part of the page, and most players never need them.
const PlainDeeds = lazy(async () => (await import("./plain-deeds.js")).PlainDeeds);
// These bring the spells' rules, which the first screen can do without.
const UsualRows = afterFirstScreen(async () => (await import("../cast/usual-rows.js")).UsualRows);
const Arsenal = afterFirstScreen(async () => (await import("../arsenal/arsenal.js")).Arsenal);
const Burdens = afterFirstScreen(async () => (await import("./burdens.js")).Burdens);

function Deeds({ id: by, character }: GaugeProps): VNode {
  const { summoner, status } = character;
  const { Deeds: OwnDeeds, commands } = pageOf(character);
  const { view, sight, live } = useScene();
  const { encounter } = view;
  const acting = !encounter || [by, summoner].includes(encounter.acting ?? "");
  const ownTurn = encounter?.turn === by && !encounter.interrupted;
  const barred = !live || status !== "up" || !acting;
  const deedsProps = { id: by, character, barred };
  const actor = own(sight.characters, by);
  const deed = (label: string, Deed: FunctionComponent<DeedProps>, action: Action = "free"): VNode => (
    <SpendingButton
      action={action}
      disabled={barred}
      onClick={() => openDialog((close) => <Deed by={by} close={close} />)}
    >
      {label}
    </SpendingButton>
  );
  return (
    <div class="deeds">
      {OwnDeeds ? <OwnDeeds {...deedsProps} /> : commands(view).length > 0 && <PlainDeeds {...deedsProps} />}
      {actor && <WildShapeButtons druid={actor} barred={barred} />}
      {encounter && deed("Other action", Act)}
      {ownTurn && encounter.actions?.standard && deed("Ready", Ready, "standard")}
      {ownTurn && encounter.actions?.standard && deed("Delay", Delay)}
    </div>
  );
}

/** What is wrong with it, where a glance finds it. */
function Ailments({ character: { conditions, nonlethal, negativeLevels } }: GaugeProps): VNode {
  const ailments = [
    ...conditions.map(capitalised),
    nonlethal > 0 && `${nonlethal} nonlethal`,
    negativeLevels > 0 && count(negativeLevels, "negative level"),
  ];
  return (
    <>
      {ailments.map(
        (words) =>
          words && (
            <Badge key={words} tone="warn">
              {words}
            </Badge>
          ),
      )}
    </>
  );
}

/** One character: its gauges, what it can do, and what is at work on it. */
export function Play({ id, character, withSpells }: PlayProps): VNode {
  const { sight, live } = useScene();
  const { Gauge } = pageOf(character);
  return (
    <>
      <div class="card stack">
        <div class="character-card-head">
          <h2 class="own-name">{character.name}</h2>
          <Calling character={character} />
          <StatusBadges id={id} character={character} />
          <Ailments id={id} character={character} />
        </div>
        <Gauge id={id} character={character} />
        <div class="own-health">
          <HitPoints id={id} character={character} />
          {ruleValue(sight.book, playerHitPoints) && (
            <Button
              icon="heart"
              label="Change hit points"
              disabled={!live}
              onClick={() => openDialog((close) => <ChangeHitPoints by={id} close={close} />)}
            />
          )}
        </div>
      </div>
      <Deeds id={id} character={character} />
      {withSpells && <UsualRows by={id} />}
      {live && <Arsenal id={id} character={character} label={character.name} />}

      {character.affectedBy.length + character.conditions.length > 0 && (
        <Part title="Affected by">
          <Burdens id={id} character={character} />
        </Part>
      )}
      {character.effects.length > 0 && (
        <Part title="Running spells">
          <Effects id={id} />
        </Part>
      )}
      <Part title="Sheet: tap any number for its working">
        <Sheet id={id} character={character} />
      </Part>
      {live && (
        <Button icon="scroll" onClick={() => print()}>
          Print the sheet{character.system !== "none" && " and spellbook"}
        </Button>
      )}
    </>
  );
}
