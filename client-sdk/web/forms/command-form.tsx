import type { FunctionComponent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isRefusal } from "../../../shared/core/refusal.js";
import type { Given, Move } from "../../../shared/table/commands.js";
import type { Sight } from "../../index.js";
import { Button } from "../ui/button.js";
import { classes } from "../ui/classes.js";
import { Form } from "../ui/fields.js";
import { Note } from "../ui/states.js";
import { AnyCastForm } from "./any-cast-form.js";
import type { Values } from "./field.js";
import { Fields } from "./fields.js";
import { Preview } from "./preview.js";
import { forms } from "./specs/all.js";
import { commandFrom, isSame, openValues } from "./values.js";

/** A command with as much filled in as is known. */
export type Initial = { readonly type: Move["type"] } & Values;

/** A refusal is shown in the form, which keeps what was typed. */
export type Outcome = { readonly ok: boolean; readonly message?: string } | undefined;

interface CommandFormProps {
  readonly sight: Sight;
  readonly initial: Initial;
  readonly gm?: boolean;
  /** In place of the form's own opening words. */
  readonly about?: string;
  /** Stands below the fields, and shares their values. It keeps them too, so closing the form loses nothing. */
  readonly Aside?: FunctionComponent<{ readonly values: Values; readonly onChange: (values: Values) => void }>;
  readonly submitLabel?: string;
  readonly onSubmit: (command: Move) => Promise<Outcome> | Outcome;
  readonly onCancel?: () => void;
}

/** The first field that must still be filled in, so that a shortcut leads straight to typing. */
function focusFirstGap(form: HTMLElement | null): void {
  if (!form?.closest("dialog")) return;
  const first = ["input:invalid, select:invalid, textarea:invalid", "input, select, textarea", "[type=submit]"];
  first
    .map((wanted) => form.querySelector<HTMLElement>(wanted))
    .find(Boolean)
    ?.focus();
}

function TableDrivenForm({
  sight: present,
  initial,
  gm = false,
  about = forms[initial.type].about,
  Aside,
  submitLabel,
  onSubmit,
  onCancel,
}: CommandFormProps): VNode {
  const spec = forms[initial.type];
  const [opened] = useState(present);
  const sight = spec.edits ? opened : present;
  const [opening] = useState(() => openValues(spec, initial, sight));
  const [values, setValues] = useState(opening);
  const clash = spec.clash?.(values, initial, present);
  const [problem, setProblem] = useState<string>();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => focusFirstGap(element.current), []);
  function change(changed: Values): void {
    setValues(changed);
    setProblem(undefined);
  }
  async function submit(): Promise<void> {
    if (clash) return;
    const command = commandFrom(spec, values, sight, gm, present);
    const outcome = isRefusal(command) ? command : await onSubmit(command as Move);
    setProblem(outcome?.ok === false ? outcome.message : undefined);
  }
  return (
    <div ref={element}>
      <Form onSubmit={submit} unsaved={!Aside && !isSame(values, opening)}>
        {about && <p class="muted small">{about}</p>}
        <div class={classes("form-columns", spec.preview && "previewed")}>
          <div class="stack">
            <Fields fields={spec.fields} scope={{ sight, gm, command: values, here: values }} onChange={change} />
          </div>
          {spec.preview && <Preview {...{ spec, values, sight }} />}
        </div>
        {Aside && <Aside values={values} onChange={change} />}
        <div class="actions">
          <div class="form-problem" role="alert">
            {(clash ?? problem) && <Note tone="bad">{clash ?? problem}</Note>}
          </div>
          {onCancel && <Button onClick={onCancel}>Cancel</Button>}
          <Button kind="primary" type="submit">
            {submitLabel ?? spec.action ?? spec.title}
          </Button>
        </div>
      </Form>
    </div>
  );
}

/** Makes a command or amends one: a command goes in, and a command comes out. */
export function CommandForm(props: CommandFormProps): VNode {
  const { initial, submitLabel, onSubmit } = props;
  if (initial.type !== "cast") return <TableDrivenForm {...props} />;
  return (
    <AnyCastForm
      initial={initial as Partial<Given<"cast">>}
      submitLabel={submitLabel}
      onSubmit={async (cast) => onSubmit(cast)}
    />
  );
}
