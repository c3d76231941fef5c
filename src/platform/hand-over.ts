/** Ways for text and files to leave the app, each by the player's own choice. */

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Safari reads the address only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** False where there is no clipboard, as on plain HTTP, or it is refused. */
export async function writeClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** False where the system has no share sheet. A player who closes the sheet has still been offered it. */
export async function offerShare(text: string, url: string): Promise<boolean> {
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}
