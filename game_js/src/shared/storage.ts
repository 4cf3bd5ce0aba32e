export interface StorageFormat<Saved> {
  /** In `localStorage`. */
  key: string;
  format: number;
  /** Makes sound data of whatever was stored, which may be nothing or rubbish. */
  validate(stored: Record<string, unknown>): Saved;
}

/** A function, because merely naming `localStorage` throws in a sandboxed frame. */
export type Backend = () => Pick<Storage, "getItem" | "setItem">;

/** Reads afresh each time, so that two tabs add to each other's records; falls back to memory for good. */
export function openStorage<Saved extends object>(
  { key, format, validate }: StorageFormat<Saved>,
  backend: Backend = () => localStorage,
): { load(): Saved; save(saved: Saved): void } {
  let memory = validate({});
  let inMemory = false;

  function load(): Saved {
    if (inMemory) return memory;
    try {
      const stored = parsed(backend().getItem(key));
      // A newer release's data is left untouched: the player may well go back to that release.
      if (typeof stored.format === "number" && stored.format > format) inMemory = true;
      else memory = validate(stored.format === format ? stored : {});
    } catch {
      inMemory = true;
    }
    return memory;
  }

  function save(saved: Saved): void {
    memory = saved;
    if (inMemory) return;
    try {
      backend().setItem(key, JSON.stringify({ ...saved, format }));
    } catch {
      inMemory = true;
    }
  }

  return { load, save };
}

function parsed(text: string | null): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && !Array.isArray(value) ? { ...value } : {};
}

export function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}
