import { showAlert, showNotice } from "../state/store.ts";

/**
 * Copies text and says so. Safari allows it only during the click, so text that is still being
 * made is handed over as a promise; if that gives nothing, the clipboard stays as it is.
 */
export async function copy(
  text: string | Promise<string | undefined>,
  what: string,
): Promise<void> {
  const blob = Promise.resolve(text).then((made) =>
    made === undefined ? Promise.reject(new Error()) : new Blob([made], { type: "text/plain" }),
  );
  // The clipboard may refuse before it has looked at the promise.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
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
