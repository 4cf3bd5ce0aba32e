import { v7 as uuidV7 } from "uuid";
import { type Site, site } from "#data";
import type { TripoPlacement } from "../monster-block/sharing/links";
import type { Round, RoundEvent } from "../monster-block/sim/types";

type Action = "move" | "claw" | "grab" | "throw" | "stomp";

export interface AnalyticsEvents {
  landing: { language: string; block: string; challenge: boolean; ghost: boolean };
  character_select: { monster: string };
  round_start: { monster: string; block: string };
  first_action: { action: Action };
  round_result: {
    monster: string;
    block: string;
    score: number;
    demolished: number;
    best_combo: number;
    ending: Round["ending"];
    beat_friend: boolean | null;
  };
  retry: { from: "paused" | "result" };
  share: { outcome: string; ghost: boolean };
  export: { kind: "card" | "video"; outcome: string };
  tripo_click: { placement: TripoPlacement };
}

export interface Analytics {
  track<Name extends keyof AnalyticsEvents>(name: Name, properties: AnalyticsEvents[Name]): void;
  /** Call after every tick: reports the first use of each action in a round. */
  observe(round: Round, events: readonly RoundEvent[]): void;
}

/** PostHog's own limits on a session. */
const SESSION_IDLE_MILLISECONDS = 30 * 60_000;
const SESSION_MAX_MILLISECONDS = 24 * 60 * 60_000;

type Collector = (name: keyof AnalyticsEvents, properties: object) => void;

export function createAnalytics({ posthog, pageview, version }: Site = site): Analytics {
  const collectors = asksNotToBeTracked()
    ? []
    : [...(posthog ? [posthogCollector(posthog)] : []), ...(pageview ? [pageviewCollector(pageview)] : [])];
  const used = new Set<Action>();
  let watched: Round | null = null;

  const track: Analytics["track"] = (name, properties) => {
    for (const collect of collectors) collect(name, { ...properties, version });
  };

  function noteAction(action: Action): void {
    if (used.has(action)) return;
    used.add(action);
    track("first_action", { action });
  }

  return {
    track,
    observe(round, events) {
      if (round !== watched) used.clear();
      watched = round;
      if (round.monster.speed > 0) noteAction("move");
      for (const { kind } of events) {
        if (kind === "claw" || kind === "grab" || kind === "throw" || kind === "stomp") noteAction(kind);
      }
    },
  };
}

function asksNotToBeTracked(): boolean {
  const { doNotTrack, globalPrivacyControl } = navigator as Navigator & { globalPrivacyControl?: boolean };
  return doNotTrack === "1" || doNotTrack === "yes" || globalPrivacyControl === true;
}

function posthogCollector({ key, host }: NonNullable<Site["posthog"]>): Collector {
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

function pageviewCollector({ domain, host }: NonNullable<Site["pageview"]>): Collector {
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
