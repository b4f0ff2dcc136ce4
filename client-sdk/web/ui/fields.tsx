import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useBusy } from "./busy.js";
import { classes } from "./classes.js";
import { Icon } from "./icon.js";

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly hint?: ComponentChildren;
  readonly hideLabel?: boolean;
}

interface Typed {
  readonly required?: boolean;
  readonly autofocus?: boolean;
  readonly disabled?: boolean;
  readonly placeholder?: string;
}

export type Option<Value extends string> = Value | { readonly value: Value; readonly label: string };

function spelledOut<Value extends string>(options: readonly Option<Value>[]): { value: Value; label: string }[] {
  return options.map((option) => (typeof option === "string" ? { value: option, label: option } : option));
}

type Wiring = { id: string; class: string; "aria-describedby": string | undefined };
type Labelling = Pick<FieldProps<never>, "label" | "hint" | "hideLabel">;

function Field({ label, hint, hideLabel, children }: Labelling & { children: (wiring: Wiring) => VNode }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label class={hideLabel ? "unseen" : "field-label"} for={id}>
        {label}
      </label>
      {children({ id, class: "input", "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p class="field-hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

interface TextProps extends FieldProps<string>, Typed {
  readonly maxLength?: number;
  /** Makes it a text area. */
  readonly rows?: number;
  readonly search?: boolean;
  /** The id of a datalist. */
  readonly list?: string;
  /** Why what it holds will not do. Its form is then not sent. */
  readonly problem?: string;
}

export function TextField({
  label,
  hint,
  hideLabel,
  onChange,
  rows,
  search,
  list,
  problem = "",
  ...rest
}: TextProps): VNode {
  const onInput = (event: { currentTarget: { value: string } }): void => onChange(event.currentTarget.value);
  const kind = { type: search ? "search" : "text", list } as object;
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(wiring) =>
        rows ? (
          <textarea {...wiring} {...rest} rows={rows} onInput={onInput} />
        ) : (
          <input
            {...wiring}
            {...rest}
            {...kind}
            ref={(input) => input?.setCustomValidity(problem)}
            autocomplete="off"
            onInput={onInput}
          />
        )
      }
    </Field>
  );
}

interface NumberProps extends FieldProps<number | undefined>, Typed {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number | "any";
}

/** An empty field is `undefined`. */
export function NumberField({ label, hint, hideLabel, value, onChange, ...rest }: NumberProps): VNode {
  // What is half typed, such as "-" or "1.0", must not be overwritten by the number that it stands for.
  const typed = useRef<{ text: string; value: number | undefined } | undefined>(undefined);
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(wiring) => (
        <input
          {...wiring}
          {...rest}
          type="number"
          inputMode={rest.min !== undefined && rest.min >= 0 ? "decimal" : undefined}
          value={typed.current && typed.current.value === value ? typed.current.text : (value ?? "")}
          onInput={({ currentTarget: input }) => {
            typed.current = { text: input.value, value: input.value === "" ? undefined : input.valueAsNumber };
            onChange(typed.current.value);
          }}
        />
      )}
    </Field>
  );
}

interface Listed<Value extends string> {
  readonly options: readonly Option<Value>[];
}

export function SelectField<Value extends string>(
  props: FieldProps<Value> & Listed<Value> & Omit<Typed, "placeholder">,
): VNode {
  const { label, hint, hideLabel, options, onChange, ...rest } = props;
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(wiring) => (
        <select {...wiring} {...rest} onChange={(event) => onChange(event.currentTarget.value as Value)}>
          {spelledOut(options).map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({ label, hint, value, onChange }: Omit<FieldProps<boolean>, "hideLabel">): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label} {hint && <span class="field-hint">{hint}</span>}
      </span>
    </label>
  );
}

interface ChipGroupProps<Value extends string> extends Labelling, Listed<Value> {
  readonly type: "radio" | "checkbox";
  readonly chosen: readonly (Value | undefined)[];
  readonly onPick: (value: Value) => void;
}

function ChipGroup<Value extends string>(props: ChipGroupProps<Value>): VNode {
  const { label, hint, hideLabel, options, type, chosen, onPick } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "unseen" : "field-label"}>{label}</legend>
      <div class="row">
        {spelledOut(options).map(({ value, label: text }) => (
          <label key={value} class={classes("chip", chosen.includes(value) && "chosen")}>
            <input type={type as "radio"} name={name} checked={chosen.includes(value)} onChange={() => onPick(value)} />
            {chosen.includes(value) && <Icon name="check" />}
            {text}
          </label>
        ))}
      </div>
      {hint && <p class="field-hint">{hint}</p>}
    </fieldset>
  );
}

/** One of a few. */
export function Choice<Value extends string>(
  props: Labelling & Listed<Value> & { readonly value: Value | undefined; readonly onChange: (value: Value) => void },
): VNode {
  return <ChipGroup {...props} type="radio" chosen={[props.value]} onPick={props.onChange} />;
}

/** Any of a few, in the order picked. */
export function Chips<Value extends string>(
  props: Labelling & Listed<Value> & { readonly value: readonly Value[]; readonly onChange: (value: Value[]) => void },
): VNode {
  const { value, onChange } = props;
  const toggle = (picked: Value): void =>
    onChange(value.includes(picked) ? value.filter((other) => other !== picked) : [...value, picked]);
  return <ChipGroup {...props} type="checkbox" chosen={value} onPick={toggle} />;
}

interface FormProps {
  /** While a promise it returns is pending, the form is not submitted again. */
  readonly onSubmit: () => unknown;
  readonly class?: string;
  /** A dialog asks before it closes on this. If absent, it is whether anything was typed since the form was last sent. */
  readonly unsaved?: boolean;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, class: layout = "stack", unsaved, children }: FormProps): VNode {
  const [typed, setTyped] = useState(false);
  const [busy, run] = useBusy();
  return (
    <form
      class={layout}
      aria-busy={busy || undefined}
      data-unsaved={(unsaved ?? typed) || undefined}
      onInput={({ target }) => (target as Element).matches("textarea, [type=text], [type=number]") && setTyped(true)}
      onSubmit={(event) => {
        setTyped(false);
        event.preventDefault();
        event.stopPropagation();
        run(onSubmit);
      }}
    >
      {children}
    </form>
  );
}
