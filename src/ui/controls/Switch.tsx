import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";

interface Props<Value> {
  /** Tabs show one panel at a time; radios choose a setting. */
  readonly kind: "tabs" | "radios";
  readonly label: string;
  readonly className: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
  readonly children: (value: Value) => ReactNode;
}

const PEEK_PIXELS = 48;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** One of a few values: a single stop for Tab, with the arrow keys moving inside it. */
export function Switch<Value extends string>(props: Props<Value>): ReactNode {
  const { kind, label, className, values, chosen, onChoose, children } = props;
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = (position + step + values.length) % values.length;
    onChoose(values[index] ?? chosen);
    event.currentTarget.querySelectorAll("button")[index]?.focus();
  };
  const group = useRef<HTMLDivElement>(null);
  const position = values.indexOf(chosen);
  // On a phone the group may scroll sideways. scrollIntoView would move the page as well.
  useEffect(() => {
    const button = group.current?.querySelectorAll("button")[position];
    group.current?.scrollTo({ left: (button?.offsetLeft ?? 0) - PEEK_PIXELS });
  }, [position]);
  const tabs = kind === "tabs";
  return (
    <div
      ref={group}
      role={tabs ? "tablist" : "radiogroup"}
      aria-label={label}
      className={className}
      onKeyDown={onKeyDown}
    >
      {values.map((value) => (
        <button
          key={value}
          role={tabs ? "tab" : "radio"}
          aria-selected={tabs ? value === chosen : undefined}
          aria-checked={tabs ? undefined : value === chosen}
          className={value === chosen ? "chosen" : undefined}
          tabIndex={value === chosen ? 0 : -1}
          onClick={() => onChoose(value)}
        >
          {children(value)}
        </button>
      ))}
    </div>
  );
}
