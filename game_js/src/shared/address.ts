/** The address of what is on show. Earlier entries of the history may hold an older one. */
let onShow = "";

/** Keeps the address true to the page, so that a reload or a copied address gives what is on show. */
export function editAddress(edit: (url: URL) => void): void {
  const url = new URL(location.href);
  edit(url);
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // A sandboxed frame may refuse, and has no address bar to keep true.
  }
  onShow = location.href;
}

/** Takes the browser's address for the page's own, and tells whether it is a new one. */
export function adoptAddress(): boolean {
  const isNew = location.href !== onShow;
  onShow = location.href;
  return isNew;
}

export function restoreAddress(): void {
  editAddress((url) => {
    url.href = onShow;
  });
}
