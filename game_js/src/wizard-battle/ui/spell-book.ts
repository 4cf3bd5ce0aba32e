import { bump } from "../../shared/ui/dom";
import type { Action, Card, Turn } from "../rules/types";
import { el, fit, withAttributes } from "./elements";
import { icon } from "./icons";
import type { Kit } from "./kit";
import { button } from "./presses";

export interface Page {
  hand: readonly Card[];
  turn: Turn;
  /** The turn is over, and is only on show. */
  isClosed: boolean;
  /** Stands in place of the answer's tiles, once it has been cast. */
  sentence: string | null;
  /** The tile that is being typed. */
  aimedAt: number | null;
}

/** The cards, the answer and the bank. A tile keeps its element and its place, so that no finger is misled. */
export class SpellBook {
  private readonly cardRow: HTMLElement;
  private readonly answerRow: HTMLElement;
  private readonly bankRow: HTMLElement;
  readonly rows: HTMLElement[];
  private cards: HTMLButtonElement[] = [];
  private tiles: { inBank: HTMLButtonElement; inAnswer: HTMLButtonElement }[] = [];
  private hand: readonly Card[] | undefined;
  private card: Card | null | undefined = null;
  private answer = "";

  constructor(
    private readonly kit: Kit,
    private readonly pinyin: boolean,
    private readonly act: (action: Action) => void,
  ) {
    const row = (name: "cards" | "answer" | "bank") =>
      withAttributes(el(`div.${name}`), { role: "group", "aria-label": kit.text.text(`battle.${name}`) });
    this.cardRow = row("cards");
    this.answerRow = row("answer");
    this.bankRow = row("bank");
    this.rows = [this.cardRow, this.answerRow, this.bankRow];
  }

  show(page: Page): void {
    const { hand, turn, isClosed } = page;
    const card = hand[turn.card ?? -1];
    if (hand !== this.hand) this.deal(hand);
    if (card !== this.card) this.open(card);
    this.cardRow.classList.toggle("has-choice", card !== undefined);
    this.cards.forEach((element, place) => {
      element.disabled = isClosed;
      element.setAttribute("aria-pressed", String(place === turn.card));
    });
    this.tiles.forEach(({ inBank, inAnswer }, tile) => {
      const place = turn.answer.indexOf(tile);
      inBank.disabled = isClosed || place >= 0;
      inBank.classList.toggle("taken", place >= 0);
      inBank.classList.toggle("aimed-at", tile === page.aimedAt);
      if (inBank.disabled) delete inBank.dataset.word;
      else inBank.dataset.word = card?.bank[tile];
      inAnswer.classList.toggle("right", place < (turn.rightWords ?? 0));
      inAnswer.classList.toggle("wrong", place === turn.rightWords);
    });
    this.write(page, card);
  }

  /** After the screen, or a font, has changed. */
  fitAll(): void {
    for (const box of [
      ...this.cardRow.querySelectorAll<HTMLElement>(".chinese"),
      this.answerRow,
      this.bankRow,
    ])
      fit(box);
  }

  private deal(hand: readonly Card[]): void {
    const { text, tools } = this.kit;
    this.hand = hand;
    this.card = null;
    this.cards = hand.map(({ chinese, damage }, card) => {
      const line = el("span.chinese");
      tools.showChinese(line, chinese, this.pinyin);
      const worth = el("span.worth", icon("star"), el("b.figure", String(damage)));
      worth.title = text.text("battle.damage");
      const made = button("choose", "card", () => this.act({ type: "choose", card }), line, worth);
      made.dataset.card = String(card);
      return made;
    });
    this.cardRow.replaceChildren(...this.cards);
  }

  private open(card: Card | undefined): void {
    this.card = card;
    this.answer = "";
    this.tiles = (card?.bank ?? []).map((word, tile) => {
      const make = (type: "place" | "takeBack") =>
        withAttributes(
          button(type, "tile", () => this.act({ type, tile }), word),
          { lang: "en" },
        );
      return { inBank: make("place"), inAnswer: make("takeBack") };
    });
    const prompt = el("p.prompt", this.kit.text.text("battle.choose"));
    this.bankRow.replaceChildren(...(card ? this.tiles.map(({ inBank }) => inBank) : [prompt]));
    this.fitAll();
  }

  private write({ turn, sentence }: Page, card: Card | undefined): void {
    const { answerRow } = this;
    answerRow.dataset.verdict = sentence ? "right" : turn.rightWords === null ? "" : "wrong";
    const written = sentence ?? `[${turn.answer}]`;
    if (written === this.answer) return;
    this.answer = written;
    const tiles = turn.answer.flatMap((tile) => this.tiles[tile]?.inAnswer ?? []);
    const added = tiles.filter((tile) => !tile.isConnected);
    if (sentence) answerRow.replaceChildren(withAttributes(el("p.sentence", sentence), { lang: "en" }));
    else if (tiles.length > 0) answerRow.replaceChildren(...tiles);
    else answerRow.replaceChildren(el("p.placeholder", card && this.kit.text.text("battle.build")));
    fit(answerRow);
    for (const tile of added) bump(tile, 0.6);
  }
}
