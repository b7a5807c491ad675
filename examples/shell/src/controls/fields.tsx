import { type ChangeEvent, type HTMLAttributes, type ReactNode, useId } from 'react';

interface FieldProps<Value> {
  label: string;
  disabled?: boolean;
  onChange(value: Value): void;
}

/** An on/off switch. */
export function Toggle(
  props: FieldProps<boolean> & { checked: boolean; hint?: string },
): ReactNode {
  const { label, checked, hint, disabled, onChange } = props;
  const id = useId();
  return (
    <div className="field field-toggle">
      <div>
        <label htmlFor={id}>{label}</label>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        aria-describedby={hint && `${id}-hint`}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </div>
  );
}

interface OptionsProps<Value> {
  label: string;
  value: Value;
  options: readonly { readonly value: NoInfer<Value>; readonly label: ReactNode }[];
  disabled?: boolean;
  onChange(value: NoInfer<Value>): void;
}

/** A few options side by side, as radio buttons. */
export function Choice<Value extends string | number>(props: OptionsProps<Value>): ReactNode {
  const { label, value, options, disabled, onChange } = props;
  const id = useId();
  return (
    <div className="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} className="field-label">
        {label}
      </span>
      <div className="segments">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              className="cover-input"
              name={id}
              checked={option.value === value}
              disabled={disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}

/** Many options, in a drop-down. */
export function Select<Value extends string | number>(props: OptionsProps<Value>): ReactNode {
  const { label, value, options, disabled, onChange } = props;
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]!.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  value: string;
  /** What is wrong with the text. It takes the place of the hint. */
  error?: string;
  hint?: string;
  multiline?: boolean;
  inputMode?: HTMLAttributes<HTMLElement>['inputMode'];
  placeholder?: string;
  /** Takes the focus when its dialog opens. */
  autoFocus?: boolean;
}

/** A line or a box of text. */
export function TextField(props: TextFieldProps): ReactNode {
  const { label, error, hint, multiline, autoFocus, onChange, ...rest } = props;
  const id = useId();
  const shared = {
    ...rest,
    id,
    autoComplete: 'off',
    spellCheck: false,
    'data-autofocus': autoFocus || undefined,
    'aria-invalid': Boolean(error),
    'aria-describedby': `${id}-note`,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(event.currentTarget.value),
  };
  return (
    <div className="field field-text">
      <label htmlFor={id}>{label}</label>
      {multiline ? <textarea rows={8} {...shared} /> : <input type="text" {...shared} />}
      <small id={`${id}-note`} aria-live="polite" className={error ? 'field-error' : undefined}>
        {error || hint}
      </small>
    </div>
  );
}

interface SliderProps extends FieldProps<number> {
  value: number;
  min: number;
  max: number;
  step?: number;
}

/** A number on a scale. */
export function Slider({ label, onChange, ...rest }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="field field-slider">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        {...rest}
        onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{rest.value}</span>
    </div>
  );
}

/** A progress bar from 0 to 1. Without a value it shows only that work is going on. */
export function Progress({ label, value }: { label: string; value?: number }): ReactNode {
  return (
    <label className="field field-slider">
      <span className="field-label">{label}</span>
      <progress value={value} />
    </label>
  );
}
