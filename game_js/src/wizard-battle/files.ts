/** Loads a classic script and gives what it hands over. A page opened from a disk may neither fetch nor import. */
export function loadScripted<Part>(address: string, signal: AbortSignal): Promise<Part> {
  const script = document.createElement("script");
  const settled = new AbortController();
  return new Promise<Part>((resolve, reject) => {
    const fail = () => reject(new Error(`${address} did not load.`));
    if (signal.aborted) return fail();
    const options = { signal: settled.signal };
    script.addEventListener("part", (event) => resolve((event as CustomEvent<Part>).detail), options);
    script.addEventListener("load", fail, options);
    script.addEventListener("error", fail, options);
    signal.addEventListener("abort", fail, options);
    script.src = address;
    document.head.append(script);
  }).finally(() => {
    settled.abort();
    script.remove();
  });
}

/** For such a script to call. An event on its own element leaves no global behind. */
export function handOver<Part>(part: Part): void {
  document.currentScript?.dispatchEvent(new CustomEvent("part", { detail: part }));
}
