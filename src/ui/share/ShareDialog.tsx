import { type ReactNode, useCallback, useEffect, useId, useState } from "react";
import type { Choices } from "../../share/choose.ts";
import { iframeSnippet } from "../../share/iframe.ts";
import type { Shared, ShareRequest } from "../../share/prepare.ts";
import type { Part } from "../../share/preview.ts";
import { callSideWorker, type SideCall } from "../../worker/sideClient.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Status } from "../controls/Status.tsx";
import { store, usePage } from "../state/store.ts";
import { count } from "../wording.ts";
import { ChangedFindings } from "./ChangedFindings.tsx";
import { downloadInputs } from "./downloadInputs.ts";
import { pageAddress } from "./entry.ts";
import { LinkLength } from "./LinkLength.tsx";
import { SentText } from "./SentText.tsx";
import { snapshotOf } from "./tab.ts";
import { useCopy } from "./useCopy.tsx";
import { useSideCall } from "./useSideCall.ts";
import "./share.css";

interface Props {
  readonly pressedAt: number;
  readonly onClose: () => void;
}

/** Its choices last only while it is open: secrets are never included because they once were. */
export function ShareDialog({ pressedAt, onClose }: Props): ReactNode {
  const [snapshot] = useState(() => snapshotOf(store.get()));
  const leftOut = usePage(({ chart, schemas }) =>
    chart ? "the rest of the chart" : schemas.length > 0 && "the CRDs that you dropped",
  );
  const [request, setRequest] = useState<ShareRequest>({
    address: pageAddress().replace(/\?.*/s, ""),
    blanking: "secrets",
    overrides: new Map(),
    documentAlone: false,
  });
  const call = useCallback<SideCall<Shared>>(
    (worker) => worker.share(snapshot, request),
    [snapshot, request],
  );
  const { value, latest, error } = useSideCall(call);
  const { copy, fail, report } = useCopy(request);
  const linkId = useId();

  const isReady = latest !== undefined;
  useEffect(() => {
    if (isReady) performance.measure("share", { start: pressedAt });
  }, [isReady, pressedAt]);

  const toggle = useCallback(({ key, state }: Part) => {
    setRequest((before) => ({
      ...before,
      overrides: new Map(before.overrides).set(key, state !== "blanked"),
    }));
  }, []);
  /** What was blanked by hand stays blanked, and what was restored follows the new choice. */
  const choose = (blanking: Choices["blanking"], isOn: boolean): void =>
    setRequest({
      ...request,
      blanking: isOn ? blanking : "secrets",
      overrides: new Map([...request.overrides].filter(([, isBlanked]) => isBlanked)),
    });
  /** Always of the choices as they are now, even if the dialog does not show them yet. */
  const made = <T,>(pick: (shared: Shared) => T): Promise<T> =>
    (value ? Promise.resolve(value) : callSideWorker(call)).then(pick);
  const save = ({ previews }: Shared): void =>
    downloadInputs(
      "shared.yaml",
      Object.fromEntries(previews.map(({ input, text }) => [input, text])),
    );

  const exposed =
    latest?.previews.flatMap(({ parts }) => parts).filter(({ state }) => state === "exposed")
      .length ?? 0;
  return (
    <Dialog title="Share this YAML" onClose={onClose}>
      <p className="muted">
        The link holds the text itself, so nothing is uploaded. Anyone who has the link can read it.
        {leftOut && ` It does not hold ${leftOut}, so its findings may differ from yours.`}
      </p>
      <div className="share-link" aria-busy={!value && !error}>
        <label htmlFor={linkId}>Link</label>
        {value ? (
          <input
            id={linkId}
            className="field"
            readOnly
            value={value.link}
            onFocus={(event) => event.target.select()}
          />
        ) : (
          <p className="field muted">{!error && "Making the link…"}</p>
        )}
        <button
          className="button primary"
          disabled={!!error}
          onClick={() =>
            copy(
              "Link",
              made(({ link }) => link),
            )
          }
        >
          Copy link
        </button>
        {error && (
          <p role="alert">
            <Status tone="error">No link could be made. {error}</Status>
          </p>
        )}
        {latest && (
          <LinkLength
            length={latest.link.length}
            canCut={!!latest.currentDocument && !request.documentAlone}
          />
        )}
      </div>
      {latest && (
        <div className="share-review">
          {latest.previews.map((preview) => (
            <SentText key={preview.input} preview={preview} onToggle={toggle} />
          ))}
          <p className="muted">
            Read it first: a secret can look like any other value. Click a value, or press Enter on
            it, to blank or restore it.
          </p>
          <div className="share-findings" aria-live="polite">
            {exposed > 0 && (
              <Status tone="warning">
                {count(exposed, "likely secret")} included, for anyone with the link to read.
              </Status>
            )}
            <ChangedFindings verb="hides" findings={latest.lost} />
            <ChangedFindings verb="adds" findings={latest.gained} />
          </div>
          <Tick
            isOn={request.blanking === "every-value"}
            onChange={(isOn) => choose("every-value", isOn)}
          >
            Blank every value that has no finding
          </Tick>
          {(request.blanking === "nothing" || latest.hasSecrets) && (
            <Tick
              isOn={request.blanking === "nothing"}
              onChange={(isOn) => choose("nothing", isOn)}
            >
              Include the secrets
            </Tick>
          )}
          {latest.currentDocument !== undefined && (
            <Tick
              isOn={request.documentAlone}
              onChange={(documentAlone) => setRequest({ ...request, documentAlone })}
            >
              Only the current document <span className="muted">({latest.currentDocument})</span>
            </Tick>
          )}
        </div>
      )}
      <fieldset className="actions share-extras" disabled={!latest || !!error}>
        <button
          className="button"
          onClick={() =>
            copy(
              "Markdown summary",
              made(({ summary }) => summary),
            )
          }
        >
          Copy Markdown summary
        </button>
        <button
          className="button"
          onClick={() =>
            copy(
              "Iframe snippet",
              made(({ link }) => iframeSnippet(link)),
            )
          }
        >
          Copy iframe snippet
        </button>
        <button className="button" onClick={() => void made(save).catch(fail)}>
          Download
        </button>
      </fieldset>
      {report}
    </Dialog>
  );
}

function Tick({
  isOn,
  onChange,
  children,
}: {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="share-tick">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.target.checked)} />
      <span>{children}</span>
    </label>
  );
}
