import type { ComponentProps, ReactNode } from "react";

const PATHS = {
  search: "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0m-1 3.5L14 14",
  wrap: "M2 3.5h12M2 8h9.5a2.25 2.25 0 0 1 0 4.5H8m1.5-1.75L7.75 12.5l1.75 1.75M2 12.5h3",
  about: "M14.25 8a6.25 6.25 0 1 1-12.5 0 6.25 6.25 0 0 1 12.5 0M8 7.5V11m0-6v.1",
  download: "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
} as const;

interface Props extends ComponentProps<"button"> {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
}

export function IconButton({ icon, label, ...button }: Props): ReactNode {
  return (
    <button className="button quiet icon" aria-label={label} title={label} {...button}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
