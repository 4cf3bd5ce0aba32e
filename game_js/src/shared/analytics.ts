import { v7 as uuidV7 } from "uuid";

/** PostHog's own limits on a session. */
const SESSION_IDLE_MILLISECONDS = 30 * 60_000;
const SESSION_MAX_MILLISECONDS = 24 * 60 * 60_000;

export interface AnalyticsSettings {
  version: string;
  posthog: { key: string; host: string } | null;
  pageview: { domain: string; host: string } | null;
}

/** The event named `landing` is sent as each service's page view. */
export type Track = (name: string, properties: object) => void;

export function createTracker({ posthog, pageview, version }: AnalyticsSettings): Track {
  const collectors = asksNotToBeTracked()
    ? []
    : [...(posthog ? [posthogCollector(posthog)] : []), ...(pageview ? [pageviewCollector(pageview)] : [])];
  return (name, properties) => {
    for (const collect of collectors) collect(name, { ...properties, version });
  };
}

function asksNotToBeTracked(): boolean {
  const { doNotTrack, globalPrivacyControl } = navigator as Navigator & { globalPrivacyControl?: boolean };
  return doNotTrack === "1" || doNotTrack === "yes" || globalPrivacyControl === true;
}

function posthogCollector({ key, host }: NonNullable<AnalyticsSettings["posthog"]>): Track {
  // It lives as long as the page, so it links one visit's events and nothing else.
  const visit = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const sessionId = trackSession();
  return (name, properties) =>
    post(host, "/i/v0/e/", {
      api_key: key,
      event: name === "landing" ? "$pageview" : name,
      distinct_id: visit,
      properties: {
        ...properties,
        $current_url: reportedAddress(),
        $referrer: referringOrigin() ?? "$direct",
        $session_id: sessionId(),
        // Without it, PostHog classes the event as a bot's.
        $raw_user_agent: navigator.userAgent,
        $process_person_profile: false,
      },
    });
}

/** Returns what gives an event its session id, which PostHog accepts only as a UUIDv7. */
function trackSession(): () => string {
  let session: { id: string; started: number; used: number } | null = null;
  return () => {
    const now = Date.now();
    if (
      !session ||
      now - session.used > SESSION_IDLE_MILLISECONDS ||
      now - session.started >= SESSION_MAX_MILLISECONDS
    ) {
      session = { id: uuidV7({ msecs: now }), started: now, used: now };
    }
    session.used = now;
    return session.id;
  };
}

function pageviewCollector({ domain, host }: NonNullable<AnalyticsSettings["pageview"]>): Track {
  return (name, properties) =>
    post(host, "/api/event", {
      domain,
      name: name === "landing" ? "pageview" : name,
      url: reportedAddress(),
      referrer: referringOrigin(),
      props: Object.fromEntries(Object.entries(properties).filter(([, value]) => value !== null)),
    });
}

/** The page and its campaign tags. The fragment holds a replay, and other parameters could hold anything. */
function reportedAddress(): string {
  const url = new URL(location.href);
  url.hash = "";
  url.search = String(new URLSearchParams([...url.searchParams].filter(([name]) => name.startsWith("utm_"))));
  return url.href;
}

function referringOrigin(): string | null {
  return document.referrer.match(/^[^/]+\/\/[^/?#]+/)?.[0] ?? null;
}

/** A string body goes as text/plain, which both services read as JSON, and which needs no preflight. */
async function post(host: string, path: string, body: object): Promise<void> {
  try {
    await fetch(host.replace(/\/$/, "") + path, {
      method: "POST",
      body: JSON.stringify(body),
      mode: "no-cors",
      credentials: "omit",
      referrerPolicy: "strict-origin",
      keepalive: true,
    });
  } catch {
    // Blockers are common, and a lost event is no concern of the player's.
  }
}
