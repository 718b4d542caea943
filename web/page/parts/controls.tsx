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
}: Pick<Choice<boolean>, "label" | "value" | "onChange">) {
  return (
    <label class="field">
      {label}
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** What it holds is not drawn until it is first opened. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  const [wasOpened, setOpened] = useState(false);
  const draw = () => setOpened(true);
  return (
    <details class="fold" onToggle={draw} onClickCapture={draw}>
      <summary>{title}</summary>
      <div class="stack">{wasOpened && children}</div>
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
