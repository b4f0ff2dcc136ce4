import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Topic, topics } from "../../../shared/core/command.js";
import { limits } from "../../../shared/core/limits.js";
import { kindsIn } from "../../../shared/view/story/topics.js";
import { useForgettings } from "../session/forgetting.js";
import { useScene } from "../session/scene.js";
import { table } from "../session/session.js";
import { SelectField, TextField } from "../ui/fields.js";
import { useLoad } from "../ui/loaded.js";
import type { LogFilter } from "./log-rows.js";
import { useOutline } from "./use-outline.js";

const typingPauseMs = 200;

export function LogFilters({ onChange }: { readonly onChange: (filter: LogFilter) => void }): VNode {
  const [wishes, setWishes] = useState({ text: "", character: "", kind: "", encounter: "" });
  const { view, as } = useScene();
  const here = Object.entries(view.characters).map(([value, { name }]) => ({ value, label: name }));
  const roster = useLoad(() => table().ask({ type: "roster", as }), [useForgettings(), here.length]).value;
  const gone = (roster?.characters ?? [])
    .filter(({ id, left }) => left && !Object.hasOwn(view.characters, id))
    .map(({ id, name }) => ({ value: id, label: `${name} (left)` }));
  const encounters = useOutline()?.encounters ?? [];
  useEffect(() => {
    const { text, character, kind, encounter } = wishes;
    const filter = {
      text: text.trim() || undefined,
      character: character || undefined,
      kind: kind ? kindsIn(kind as Topic) : undefined,
      encounter: Number(encounter) || undefined,
    };
    const timer = setTimeout(() => onChange(filter), typingPauseMs);
    return () => clearTimeout(timer);
  }, [wishes, onChange]);
  const wish = (key: keyof typeof wishes): { hideLabel: true; value: string; onChange: (value: string) => void } => ({
    hideLabel: true,
    value: wishes[key],
    onChange: (value) => setWishes({ ...wishes, [key]: value }),
  });
  return (
    <div class="log-filters">
      <TextField
        search
        label="Search the log"
        placeholder="Search the log"
        maxLength={limits.lineLength}
        {...wish("text")}
      />
      <SelectField
        label="Filter by character"
        {...wish("character")}
        options={[{ value: "", label: "Anyone" }, ...here, ...gone.reverse()]}
      />
      <SelectField label="Filter by kind" {...wish("kind")} options={[{ value: "", label: "Any kind" }, ...topics]} />
      <SelectField
        label="Filter by encounter"
        {...wish("encounter")}
        options={[
          { value: "", label: "Any time" },
          ...encounters.map(({ from }, index) => ({ value: String(from), label: `Encounter ${index + 1}` })),
        ]}
      />
    </div>
  );
}
