import { type ReactNode, useEffect } from "react";
import { firstClick } from "../controls/firstClick.ts";
import { type Notice, store, usePage } from "../state/store.ts";

const SHOWN_MILLISECONDS = { plain: 4000, withAction: 12_000 };

const dismiss = (): void => store.set({ notice: undefined });

function Toast({ notice: { kind, message, action } }: { notice: Notice }): ReactNode {
  return (
    <div className={`toast ${kind}`} role={kind === "alert" ? "alert" : undefined}>
      <p>{message}</p>
      {action && (
        <button
          className="button small"
          onClick={firstClick(() => {
            dismiss();
            action.run();
          })}
        >
          {action.label}
        </button>
      )}
      <button className="button small quiet" aria-label="Dismiss" onClick={dismiss}>
        ✕
      </button>
    </div>
  );
}

export function Notices(): ReactNode {
  const notice = usePage((page) => page.notice);
  useEffect(() => {
    if (notice?.kind !== "notice") return undefined;
    const timer = setTimeout(dismiss, SHOWN_MILLISECONDS[notice.action ? "withAction" : "plain"]);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className="toasts">
      {notice?.kind === "alert" && <Toast notice={notice} />}
      <div role="status">{notice?.kind === "notice" && <Toast notice={notice} />}</div>
    </div>
  );
}
