/** `manual` means that nothing left the page: the player has to copy or save it by hand. */
export type LinkOutcome = "shared" | "copied" | "cancelled" | "busy" | "manual";
/** `downloading` is all that a page can know: a sandbox blocks a download without a word. */
export type FileOutcome = "shared" | "downloading" | "cancelled" | "busy" | "manual";

export interface LinkMessage {
  title: string;
  text: string;
  url: string;
}

// Safari reads a blob only once the player has answered its download prompt.
const DOWNLOAD_LIFETIME_MILLISECONDS = 120_000;

let sheetIsOpen = false;

/** Call straight from a click: both the share sheet and the clipboard need the gesture. */
export async function shareLink(message: LinkMessage): Promise<LinkOutcome> {
  const outcome = await openSheet(message);
  if (outcome !== "unavailable") return outcome;
  return (await copyText(`${message.text}\n${message.url}`)) ? "copied" : "manual";
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Call straight from a click. A phone gets the share sheet, its way into photos and chats; a desk gets a file. */
export async function saveFile(file: File): Promise<FileOutcome> {
  if (matchMedia("(pointer: coarse)").matches && canShareFile(file)) {
    const outcome = await openSheet({ files: [file] });
    if (outcome !== "unavailable") return outcome;
  }
  // WeChat's browser cannot download a blob, and answers an attempt with an error page.
  if (navigator.userAgent.includes("MicroMessenger")) return "manual";
  download(file);
  return "downloading";
}

function canShareFile(file: File): boolean {
  return typeof navigator.canShare === "function" && navigator.canShare({ files: [file] });
}

async function openSheet(data: ShareData): Promise<"shared" | "cancelled" | "busy" | "unavailable"> {
  if (typeof navigator.share !== "function") return "unavailable";
  if (sheetIsOpen) return "busy";
  sheetIsOpen = true;
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    const name = error instanceof Error ? error.name : null;
    if (name === "AbortError") return "cancelled";
    return name === "InvalidStateError" ? "busy" : "unavailable";
  } finally {
    sheetIsOpen = false;
  }
}

function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MILLISECONDS);
}
