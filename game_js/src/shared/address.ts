/** Keeps the address true to the page, so that a reload or a copied address gives what is on show. */
export function editAddress(edit: (url: URL) => void): void {
  const url = new URL(location.href);
  edit(url);
  try {
    history.replaceState(null, "", url);
  } catch {
    // A sandboxed frame may refuse, and has no address bar to keep true.
  }
}
