/** Asking the studio's server. Addresses are relative, so each carries the page's token. */

import type { Choices, Note, Results } from "./shapes";

export class Refusal extends Error {
  constructor(readonly note: Note) {
    super(note.text);
  }

  static of(code: string, text = ""): Refusal {
    return new Refusal({ code, text, advice: "", key: null, value: null });
  }
}

/** Any other error is a fault of the page's own, and is shown as a crash. */
export function noteOf(error: unknown): Note {
  if (error instanceof Refusal) return error.note;
  console.error(error);
  return Refusal.of("crashed", String(error)).note;
}

export interface JobRequest {
  work?: string;
  choices?: Partial<Choices>;
  quick?: boolean;
  character?: string;
  order?: string[];
}

/** What reports and cancels a piece of work. */
export interface Progress {
  signal: AbortSignal;
  onPhase(phase: string, share?: number): void;
}

export async function ask<Answer>(method: string, address: string, body?: unknown): Promise<Answer> {
  return (await send(address, { method, body: JSON.stringify(body) })).json();
}

export async function fetchModel(address: string): Promise<ArrayBuffer> {
  return (await send(address, {})).arrayBuffer();
}

export async function send(address: string, options: RequestInit): Promise<Response> {
  const response = await fetch(address, options).catch(() => {
    throw Refusal.of(options.signal?.aborted ? "cancelled" : "offline");
  });
  if (response.status === 422) throw new Refusal((await response.json()).refusal);
  if (response.status === 403) throw Refusal.of("offline");
  if (!response.ok) throw Refusal.of("crashed", await response.text());
  return response;
}

/** A cancelled job is still heard out: it may have gone too far to stop. */
export async function runJob<Job extends keyof Results>(
  job: Job,
  request: JobRequest,
  progress?: Progress,
): Promise<Results[Job]> {
  if (progress?.signal.aborted) throw Refusal.of("cancelled");
  const address = `jobs/${crypto.randomUUID()}`;
  const cancel = () => ask("DELETE", address).catch(() => {});
  progress?.signal.addEventListener("abort", cancel);
  try {
    const response = await send(address, { method: "POST", body: JSON.stringify({ job, ...request }) });
    for await (const line of linesOf(response)) {
      const message = JSON.parse(line);
      if ("result" in message) return message.result;
      if (message.phase) progress?.onPhase(message.phase);
      else throw message.cancelled ? Refusal.of("cancelled") : new Refusal(message.refusal);
    }
    throw Refusal.of("offline");
  } finally {
    progress?.signal.removeEventListener("abort", cancel);
  }
}

async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const piece = await reader?.read().catch(() => undefined);
    if (piece?.value === undefined) return;
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
