/** What moves on a page between two answers of the server: countdowns, stores and bars. */

import { duration, type Units, wholeNumber } from "../formats";

export interface Store {
  amount: number;
  hourly: number;
  capacity: number;
}

/** A store that was given more than it holds keeps it, but does not grow. */
export function amountAfter({ amount, hourly, capacity }: Store, seconds: number): number {
  const moved = amount + (hourly * Math.max(0, seconds)) / 3600;
  return Math.max(0, Math.min(moved, Math.max(capacity, amount)));
}

export function shareDone(from: number, to: number, now: number): number {
  return to > from ? Math.max(0, Math.min(1, (now - from) / (to - from))) : 1;
}

/** `stated` is the instant for which the server wrote the page. */
export function moveFigures(page: Document, now: number, stated: number, units: Units): void {
  for (const countdown of page.querySelectorAll<HTMLElement>("[data-until]")) {
    write(countdown, duration(Number(countdown.dataset.until) - now, units));
  }
  for (const bar of page.querySelectorAll<HTMLProgressElement>("progress[data-from]")) {
    bar.value = bar.max * shareDone(Number(bar.dataset.from), Number(bar.dataset.to), now);
  }
  for (const store of page.querySelectorAll<HTMLElement>("[data-amount]")) {
    const { amount, hourly, capacity } = store.dataset;
    const start = { amount: Number(amount), hourly: Number(hourly), capacity: Number(capacity) };
    const held = amountAfter(start, now - stated);
    write(store.querySelector(".amount"), wholeNumber(held, page.documentElement.lang));
    store.querySelector("progress")?.setAttribute("value", String(Math.floor(held)));
    store.classList.toggle("is-full", Math.ceil(held) >= start.capacity);
  }
}

function write(element: Element | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}
