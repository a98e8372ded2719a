import type { ReactNode } from "react";
import type { Shared } from "../../share/prepare.ts";
import { Status } from "../controls/Status.tsx";

interface Props {
  readonly shared: Shared;
  readonly included: boolean;
  readonly onChange: (included: boolean) => void;
}

export function SecretList({
  shared: { secretCount, secrets },
  included,
  onChange,
}: Props): ReactNode {
  if (secretCount === 0) {
    return <p className="muted">Nothing in it looks like a secret, so nothing was blanked.</p>;
  }
  const counted =
    secretCount === 1 ? "1 secret is" : `${secretCount.toLocaleString("en")} secrets are`;
  return (
    <div className={included ? "share-secrets included" : "share-secrets"}>
      <h3 aria-live="polite">
        {included ? (
          <Status tone="warning">{counted} included, for anyone with the link to read</Status>
        ) : (
          <Status tone="ok">{counted} blanked</Status>
        )}
      </h3>
      <ul aria-label="Secrets" tabIndex={0}>
        {secrets.map(({ line, name, reason }, index) => (
          <li key={index}>
            <span className="muted">Line {line}</span> {name && <code>{name}</code>}{" "}
            <span className="muted">{reason}</span>
          </li>
        ))}
        {secretCount > secrets.length && <li>and {secretCount - secrets.length} more</li>}
      </ul>
      <label className="share-tick">
        <input
          type="checkbox"
          checked={included}
          onChange={(event) => onChange(event.target.checked)}
        />
        Include the secrets
      </label>
    </div>
  );
}
