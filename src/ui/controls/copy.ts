import { showAlert, showNotice } from "../state/store.ts";

type Copied = string | Promise<string | undefined>;

/**
 * Safari allows this only during the click, so text that is still being made is handed over as a
 * promise. Rejects, and leaves the clipboard as it is, if refused or if the promise gives nothing.
 */
export async function writeClipboard(text: Copied): Promise<void> {
  const blob = Promise.resolve(text).then((made) =>
    made === undefined ? Promise.reject(new Error()) : new Blob([made], { type: "text/plain" }),
  );
  // The clipboard may refuse before it has looked at the promise.
  blob.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** Copies text and says so. */
export async function copy(text: Copied, what: string): Promise<void> {
  try {
    await writeClipboard(text);
    showNotice(`Copied ${what}.`);
  } catch {
    const made = await text;
    if (made === undefined) return;
    showAlert(`The browser did not allow ${what} to be copied.`, {
      label: "Try again",
      run: () => void copy(made, what),
    });
  }
}
