// Served by `play --watch` only: reloads the page after a rebuild, and shows a mistake over it.
const POLL_MILLISECONDS = 400;
const shownBuild = document.querySelector('meta[name="version"]')?.content.split("+")[1] ?? null;

const notice = document.createElement("pre");
notice.id = "build-mistake";
notice.role = "alert";
notice.popover = "manual";
notice.style.cssText = `inset: auto 12px 12px; width: auto; max-height: 60vh; margin: 0; padding: 16px;
  border: 3px solid var(--danger); border-radius: 12px; background: var(--paper); color: var(--ink);
  font: 15px/1.45 ui-monospace, monospace; white-space: pre-wrap; user-select: text`;
document.body.append(notice);

async function poll() {
  // The server may be restarting; the next poll will find it.
  const status = await fetch("live-reload.json")
    .then((answer) => answer.json())
    .catch(() => null);
  if (status?.build && status.build !== shownBuild) return location.reload();
  if (status && notice.textContent !== (status.mistake ?? "")) {
    notice.textContent = status.mistake;
    notice.togglePopover(Boolean(status.mistake));
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

poll();
