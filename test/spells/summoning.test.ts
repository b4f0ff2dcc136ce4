import { expect } from "vitest";
import { spell } from "./kit.js";

/** One of the spell's own level comes, so it has no number. */
const brings = (monster: string) => (cast) => {
  const scene = cast({ cast: { targets: [], summons: [{ monster }] } });
  const [id] = /e\d+-1/.exec(scene.story) ?? [];
  expect(scene.see(id)).toMatchObject({ name: monster, summoner: "caster" });
};

spell("Summon Monster I", brings("Celestial Dog"));
spell("Summon Monster II", brings("Lemure"));
spell("Summon Monster III", brings("Dretch"));
spell("Summon Monster IV", brings("Howler"));
spell("Summon Monster V", brings("Achaierai"));
spell("Summon Monster VI", brings("Xill"));
spell("Summon Monster VII", brings("Babau"));
spell("Summon Monster VIII", brings("Vrock"));
spell("Summon Monster IX", brings("Hezrou"));

spell("Summon Nature's Ally I", brings("Wolf"));
spell("Summon Nature's Ally II", brings("Hippogriff"));
spell("Summon Nature's Ally III", brings("Lion"));
spell("Summon Nature's Ally IV", brings("Unicorn"));
spell("Summon Nature's Ally V", brings("Griffon"));
spell("Summon Nature's Ally VI", brings("Elephant"));
spell("Summon Nature's Ally VII", brings("Djinni"));
spell("Summon Nature's Ally VIII", brings("Roc"));
spell("Summon Nature's Ally IX", brings("Grig"));
