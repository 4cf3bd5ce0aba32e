import { type Battle, wordsAt } from "../rules/battle";
import { standingOf } from "../rules/standing";
import type { Action } from "../rules/types";
import type { Text } from "../text";
import { el, withAttributes } from "./elements";
import { icon } from "./icons";
import { button } from "./presses";

function dialog(heading: string, ...children: (HTMLElement | undefined)[]): HTMLElement {
  const box = el("div.dialog", el("h2", heading), ...children);
  return el("div.veil", withAttributes(box, { role: "dialog", "aria-label": heading }));
}

export function pauseDialog(
  text: Text,
  battle: Battle,
  act: (action: Action) => void,
  exit: () => void,
  soundButton: HTMLElement,
): HTMLElement {
  const choice = (type: "accept" | "skip" | "undo") => {
    const made = button(type, "button", () => act({ type }), icon(type), text.text(`teacher.${type}`));
    made.disabled = !battle.allows({ type });
    return made;
  };
  const [attempt] = battle.state.turn.refused.slice(-1);
  const card = standingOf(battle.state).hand[attempt?.card ?? -1];
  const answer = attempt && card && wordsAt(card, attempt.answer).join(" ");
  return dialog(
    text.text("teacher.paused"),
    button(
      "resume",
      "button.primary",
      () => act({ type: "resume" }),
      icon("play"),
      text.text("teacher.resume"),
    ),
    answer ? el("p", text.text("teacher.refused", { answer })) : undefined,
    el(
      "div.choices",
      choice("accept"),
      choice("skip"),
      choice("undo"),
      button("exit", "button", exit, icon("exit"), text.text("teacher.exit")),
    ),
    soundButton,
    el("p.keys", text.text("teacher.keys")),
  );
}

/** The question, its warning, and the words for no and yes. */
const QUESTIONS = {
  exit: ["teacher.exit_question", "teacher.exit_warning", "teacher.stay", "teacher.leave"],
  clear: ["result.clear_question", "result.clear_warning", "result.keep", "result.clear"],
} as const;

export type Topic = keyof typeof QUESTIONS;

export function questionDialog(text: Text, topic: Topic, answer: (yes: boolean) => void): HTMLElement {
  const [heading, warning, no, yes] = QUESTIONS[topic];
  return dialog(
    text.text(heading),
    el("p", text.text(warning)),
    el(
      "div.choices",
      button("cancel", "button.primary", () => answer(false), text.text(no)),
      button("confirm", "button.danger", () => answer(true), text.text(yes)),
    ),
  );
}
