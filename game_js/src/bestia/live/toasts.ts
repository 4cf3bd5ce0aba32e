/** The server's messages, shown where the thumb is and not at the top of a page that may be scrolled. */

const SHOWN_MS = { status: 4000, alert: 9000 };

export function takeNotices(page: ParentNode): void {
  for (const notice of page.querySelectorAll<HTMLElement>("#content > .notice")) show(notice);
}

export function clearToasts(): void {
  document.getElementById("toasts")?.replaceChildren();
}

export function sayUnreachable(): void {
  const notice = Object.assign(document.createElement("p"), { className: "block notice pink" });
  notice.setAttribute("role", "alert");
  notice.textContent = document.getElementById("toasts")?.dataset.unreachable ?? "";
  show(notice);
}

function show(notice: HTMLElement): void {
  document.getElementById("toasts")?.replaceChildren(notice);
  notice.addEventListener("click", () => notice.remove());
  setTimeout(() => notice.remove(), SHOWN_MS[notice.getAttribute("role") === "alert" ? "alert" : "status"]);
}
