/** The controls of every form. */
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Facts } from "total10";
import { Said, say } from "../shell/words.js";

interface Choice<T> {
  label: string;
  value: T;
  options: readonly T[];
  name?: (option: T) => ComponentChildren;
  onChange: (value: T) => void;
}

export function Segments<T extends string | number>({
  label,
  value,
  options,
  name = String,
  onChange,
}: Choice<T>) {
  const group = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              value={option}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{name(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Menu<T extends string | number>({
  label,
  value,
  options,
  name = String,
  onChange,
}: Choice<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({
  label,
  value,
  onChange,
  isDisabled,
}: Pick<Choice<boolean>, "label" | "value" | "onChange"> & { isDisabled?: boolean }) {
  return (
    <label class="field">
      {label}
      <input
        type="checkbox"
        checked={value}
        disabled={isDisabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** What it holds is drawn only while it is open. */
export function Fold({
  title,
  children,
}: {
  title: ComponentChildren;
  children: ComponentChildren;
}) {
  const [isOpen, setOpen] = useState(false);
  const toggle = (event: Event) => {
    event.preventDefault();
    setOpen(!isOpen);
  };
  return (
    <details class="fold" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button. */}
      <summary onClick={toggle}>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

export interface Verdict {
  isRight: boolean;
  facts: Facts;
}

/** It is there even when empty, so that a screen reader tells what comes. */
export function Feedback({ verdict }: { verdict: Verdict | null }) {
  return (
    <div role="status" class="feedback">
      {verdict && (
        <p class={verdict.isRight ? "verdict right" : "verdict wrong"}>
          <Said text={say(verdict.facts)} />
        </p>
      )}
    </div>
  );
}
