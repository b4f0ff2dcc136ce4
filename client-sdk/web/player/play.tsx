import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import { favouritesOf } from "../cast/favourites.js";
import { useScene } from "../session/scene.js";
import { pageOf } from "../systems/pages.js";
import { Button } from "../ui/button.js";
import { Calling, StatusBadges } from "../ui/character-card.js";
import { openDialog } from "../ui/dialog.js";
import { HitPoints } from "../ui/gauges.js";
import { lazy } from "../ui/loaded.js";
import { Act, type DeedProps, Delay, Ready } from "./deeds.js";
import { Effects, Marks } from "./effects.js";
import { Sheet } from "./sheet.js";

interface PlayProps {
  readonly id: string;
  readonly character: OpenCharacter;
  /** Shows the spellbook, where it is not already in sight. */
  readonly onBrowse?: () => void;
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
const FavouriteRows = lazy(async () => (await import("../cast/favourite-rows.js")).FavouriteRows);

function Deeds({ id: by, character, onBrowse }: PlayProps): VNode {
  const { summoner, status } = character;
  const { Deeds: OwnDeeds, commands } = pageOf(character);

  const { view, live } = useScene();
  const { encounter } = view;
  const acting = !encounter || [by, summoner].includes(encounter.acting ?? "");
  const ownTurn = encounter?.turn === by && !encounter.interrupted;
  const barred = !live || status !== "up" || !acting;
  const deedsProps = { id: by, character, barred };
  const deed = (label: string, Deed: FunctionComponent<DeedProps>): VNode => (
    <Button disabled={barred} onClick={() => openDialog((close) => <Deed by={by} close={close} />)}>
      {label}
    </Button>
  );
  return (
    <div class="deeds">
      {onBrowse && (
        <Button icon="spark" onClick={onBrowse}>
          Cast
        </Button>
      )}
      {OwnDeeds ? <OwnDeeds {...deedsProps} /> : commands(view).length > 0 && <PlainDeeds {...deedsProps} />}
      {encounter && deed("Other action", Act)}
      {ownTurn && encounter.actions?.standard && deed("Ready", Ready)}
      {ownTurn && encounter.actions?.standard && deed("Delay", Delay)}
    </div>
  );
}

/** One character: its gauges, what it can do, and what is at work on it. */
export function Play(props: PlayProps): VNode {
  const { id, character, onBrowse } = props;
  const { Gauge } = pageOf(character);
  const starred = onBrowse ? favouritesOf(id).value : [];
  const borne = character.affectedBy.filter(({ by }) => by !== id);
  return (
    <>
      <div class="card stack">
        <div class="character-card-head">
          <h2 class="own-name">{character.name}</h2>
          <Calling character={character} />
          <StatusBadges id={id} character={character} />
        </div>
        <Gauge id={id} character={character} />
        <HitPoints id={id} character={character} />
      </div>
      <Deeds {...props} />
      {starred.length > 0 && (
        <Part title="Favourites">
          <FavouriteRows by={id} spells={starred} />
        </Part>
      )}
      {character.effects.length > 0 && (
        <Part title="Running spells">
          <Effects id={id} />
        </Part>
      )}
      {borne.length > 0 && (
        <Part title="Affected by">
          <Marks id={id} marks={borne} />
        </Part>
      )}
      <Part title="Sheet: tap any number for its working">
        <Sheet id={id} character={character} />
      </Part>
    </>
  );
}
