import { showAlert, showNotice } from "../state/store.ts";

/** Copies text and says so. A browser may refuse if the click was too long ago. */
export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(`Copied ${what}.`);
  } catch {
    showAlert(`The browser did not allow ${what} to be copied.`, {
      label: "Try again",
      run: () => void copy(text, what),
    });
  }
}
