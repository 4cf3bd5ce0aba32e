const DAY_MILLISECONDS = 86_400_000;

/** The day as YYYY-MM-DD. It changes at the same instant for everyone. */
export function utcDate(now: Date): string {
  return now.toISOString().slice(0, 10);
}

export function today(): string {
  return utcDate(new Date());
}

/** How many days `to` comes after `from`; NaN if either is not a date. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MILLISECONDS;
}

export function secondsToNextDay(now: Date): number {
  return Math.ceil((DAY_MILLISECONDS - (now.getTime() % DAY_MILLISECONDS)) / 1000);
}
