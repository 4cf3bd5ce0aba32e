import type { LessonTools } from "../lessons/tools";
import type { Team } from "../rules/types";
import type { Text } from "../text";
import { el } from "./elements";
import { icon } from "./icons";

/** What every screen draws with. */
export interface Kit {
  text: Text;
  tools: LessonTools;
}

export function emblem(team: Team): HTMLElement {
  return el("span.emblem", icon(team));
}

/** For what a teacher may have typed, whose hanzi the build never saw. */
export function typed<Made extends HTMLElement>({ tools }: Kit, element: Made, content: string): Made {
  element.classList.add("typed");
  void tools.cover(content);
  return element;
}

export function teamName({ text }: Kit, names: Record<Team, string>, team: Team): string {
  return names[team] || text.text(`team.${team}`);
}

/** An element that shows a team's name, by itself or in a phrase. */
export function named<Made extends HTMLElement>(kit: Kit, element: Made, ownName: string): Made {
  return ownName ? typed(kit, element, element.textContent ?? "") : element;
}

/** Cut, never rounded up, so that 2.96 s does not read as the 3 that would have dealt less. */
export function tenths(seconds: number): string {
  return (Math.floor(seconds * 10 + 1e-6) / 10).toFixed(1);
}
