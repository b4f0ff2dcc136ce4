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

/** How many of a spell's own creatures come at a caster level, or the refusal's code. */
function come(cast, level: number, ...summons: (string | [string, number])[]) {
  const asked = summons.map((one) => (typeof one === "string" ? { monster: one } : { monster: one[0], count: one[1] }));
  const scene = cast({ level, cast: { targets: [], summons: asked } });
  return scene.refused ?? scene.events.filter(({ type }) => type === "added").length;
}

spell("Mount", (cast) =>
  expect(["Pony", "Horse, Light", "Horse, Heavy"].map((name) => come(cast, 1, name))).toEqual([1, 1, "invalid"]),
);
spell("Summon Swarm", brings("Rat Swarm"));
spell("Changestaff", brings("Treant"));
spell("Liveoak", brings("Treant"));
spell("Insect Plague", (cast) => expect([11, 20].map((level) => come(cast, level, "Locust Swarm"))).toEqual([3, 6]));
spell("Creeping Doom", (cast) =>
  expect([13, 20].map((level) => come(cast, level, "Centipede Swarm"))).toEqual([6, 10]),
);
spell("Shambler", (cast) => expect(come(cast, 17, "Shambling Mound")).toBe(6));
spell("Elemental Swarm", (cast) => expect(come(cast, 17, "Fire Elemental, Large")).toBe(8));
spell("Giant Vermin", (cast) => {
  expect([9, 10].map((level) => come(cast, level, "Monstrous Centipede, Large"))).toEqual(["invalid", 3]);
  expect(come(cast, 10, "Monstrous Spider, Medium", "Monstrous Scorpion, Medium")).toBe("invalid");
});
spell("Animate Objects", (cast) => {
  const mix = (small: number) => come(cast, 11, ["Animated Object, Large", 2], ["Animated Object, Small", small]);
  expect([mix(3), mix(4), come(cast, 11, "Animated Object, Medium")]).toEqual([5, "invalid", 5]);
  // They are not summoned, so a ward against the summoned lets them by.
  const scene = cast({ cast: { targets: [], summons: [{ monster: "Animated Object, Huge" }] }, level: 11 });
  const by = `${scene.effect}-1`;
  expect(scene.alsoCast("Protection from Evil").play({ type: "attack", by, target: "target" }).lost()).toBeGreaterThan(
    0,
  );
});
spell("Animate Plants", (cast) =>
  expect(["Large", "Huge", "Colossal"].map((size) => come(cast, 14, `Animated Object, ${size}`))).toEqual([
    4,
    2,
    "invalid",
  ]),
);
spell("Create Undead", (cast) => {
  expect([11, 12].map((level) => come(cast, level, "Ghast"))).toEqual(["invalid", 1]);
  const scene = cast({ level: 20, cast: { targets: [], summons: [{ monster: "Ghoul" }] } });
  const { master, summoner, creatureType } = scene.wait(100).see(`${scene.effect}-1`);
  expect([master, summoner, creatureType]).toEqual([undefined, undefined, "undead"]);
});
spell("Create Greater Undead", (cast) =>
  expect([19, 20].map((level) => come(cast, level, "Devourer"))).toEqual(["invalid", 1]),
);
