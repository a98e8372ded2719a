import type { ReactNode } from "react";
import type { FieldDescription } from "../../core/index.ts";
import { figure } from "../wording.ts";
import "./cards.css";

const MOST_VALUES = 16;

/** What is known of the field at a key, and from where. */
export function FieldCard({ field }: { field: FieldDescription }): ReactNode {
  const { path, type, required, allowed, source } = field;
  return (
    <div className="field-card" role="tooltip">
      <code className="path">{path}</code>
      {type && (
        <p>
          Takes {type}.{required && " Required."}
        </p>
      )}
      {allowed.length > 0 && (
        <p className="allowed">
          One of{" "}
          {allowed.slice(0, MOST_VALUES).map((value) => (
            <code key={value}>{value || '""'}</code>
          ))}
          {allowed.length > MOST_VALUES && `and ${figure(allowed.length - MOST_VALUES)} more`}
        </p>
      )}
      <p className="small-print">{source}</p>
    </div>
  );
}
