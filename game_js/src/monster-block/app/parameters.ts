import type { RendererOptions } from "../render/types";

export interface Parameters {
  language: string | null;
  quality: RendererOptions["quality"];
  debug: "off" | "running" | "frozen";
}

export function readParameters(href: string): Parameters {
  const query = new URL(href).searchParams;
  const quality = query.get("quality");
  const debugging = query.get("debug") === "frozen" ? "frozen" : "running";
  return {
    language: query.get("lang"),
    quality: quality === "low" || quality === "high" ? quality : "auto",
    debug: query.has("debug") ? debugging : "off",
  };
}
