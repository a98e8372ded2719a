import { type ReactNode, useCallback, useEffect, useId, useMemo, useState } from "react";
import type { Extra, ShareRequest } from "../../share/prepare.ts";
import { callSideWorker } from "../../worker/sideClient.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { download } from "../controls/download.ts";
import { Status } from "../controls/Status.tsx";
import { store } from "../state/store.ts";
import { pageAddress } from "./entry.ts";
import { LinkLength } from "./LinkLength.tsx";
import { SecretList } from "./SecretList.tsx";
import { useCopy } from "./useCopy.tsx";
import { useSideCall } from "./useSideCall.ts";
import "./share.css";

interface Props {
  readonly pressedAt: number;
  readonly onClose: () => void;
}

/** Its choices last only while it is open: secrets are never included because they once were. */
export function ShareDialog({ pressedAt, onClose }: Props): ReactNode {
  const [{ text, reader, format, answers, line }] = useState(store.get);
  const [withSecrets, setWithSecrets] = useState(false);
  const [documentAlone, setDocumentAlone] = useState(false);
  const request = useMemo<ShareRequest>(
    () => ({
      address: pageAddress().replace(/\?.*/s, ""),
      view: { reader, format, answers, line },
      withSecrets,
      documentAlone,
    }),
    [reader, format, answers, line, withSecrets, documentAlone],
  );
  const { value, latest, error } = useSideCall(
    useCallback((worker) => worker.link(text, request), [text, request]),
  );
  const { copy, fail, report } = useCopy(request);
  const linkId = useId();

  const isReady = latest !== undefined;
  useEffect(() => {
    if (isReady) performance.measure("share", { start: pressedAt });
  }, [isReady, pressedAt]);

  const make = (extra: Extra): Promise<string> =>
    callSideWorker((worker) => worker.extra(text, request, extra));
  const save = (): void => void make("file").then((file) => download("shared.yaml", file), fail);

  return (
    <Dialog title="Share this YAML" onClose={onClose}>
      <p className="muted">
        The link holds the text itself, so nothing is uploaded. Anyone who has the link can read it.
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
          disabled={!value}
          onClick={() => value && copy("Link", value.link)}
        >
          Copy link
        </button>
      </div>
      {error && (
        <p role="alert">
          <Status tone="error">No link could be made. {error}</Status>
        </p>
      )}
      {latest && (
        <LinkLength
          length={latest.link.length}
          canCut={!!latest.currentDocument && !documentAlone}
        />
      )}
      {latest?.currentDocument !== undefined && (
        <label className="share-tick">
          <input
            type="checkbox"
            checked={documentAlone}
            onChange={(event) => setDocumentAlone(event.target.checked)}
          />
          <span>
            Only the current document <span className="muted">({latest.currentDocument})</span>
          </span>
        </label>
      )}
      {latest && <SecretList shared={latest} included={withSecrets} onChange={setWithSecrets} />}
      <div className="actions share-extras">
        <button
          className="button"
          disabled={!value}
          onClick={() => copy("Markdown summary", make("markdown"))}
        >
          Copy Markdown summary
        </button>
        <button
          className="button"
          disabled={!value}
          onClick={() => copy("Iframe snippet", make("iframe"))}
        >
          Copy iframe snippet
        </button>
        <button className="button" disabled={!value} onClick={save}>
          Download
        </button>
      </div>
      {report}
    </Dialog>
  );
}
