import type { RendererOptions } from "../render/types";
import { readChallenge } from "../sharing/links";

export interface Parameters extends ReturnType<typeof readChallenge> {
  language: string | null;
  quality: RendererOptions["quality"];
  debug: "off" | "running" | "frozen";
}

export function readParameters(href: string): Parameters {
  const query = new URL(href).searchParams;
  const quality = query.get("quality");
  const debugging = query.get("debug") === "frozen" ? "frozen" : "running";
  return {
    ...readChallenge(href),
    language: query.get("lang"),
    quality: quality === "low" || quality === "high" ? quality : "auto",
    debug: query.has("debug") ? debugging : "off",
  };
}
