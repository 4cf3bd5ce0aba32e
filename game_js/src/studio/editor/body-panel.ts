/** Names, facing, height, plan and the body's file. */

import { find, findAll, setText } from "../../shared/ui/dom";
import { data } from "../data";
import { onTyped, setOptions, setValue } from "../elements";
import { t } from "../text";
import { degrees, facingOf, heightOf } from "./changes";
import type { Session } from "./view";

/** How far the height's slider goes past the most that fits. */
const OVERSHOOT = 1.12;

export function bodyPanel(session: Session): () => void {
  const field = (name: string) => find<HTMLInputElement>(`#${name}`);
  const select = (name: string) => find<HTMLSelectElement>(`#${name}`);

  for (const key of ["name", "name_zh", "id"] as const) {
    onTyped(field(key), (text) => {
      const { work } = session;
      // A saved name cannot be taken away, but the English one can stand for it.
      const emptied = key === "name_zh" && work.record.history.steps[0]?.name_zh ? work.shipped?.name : null;
      work.edit({ [key]: text || emptied, ...(key === "id" && { replace: false }) });
    });
  }
  for (const key of ["facing", "height"] as const) {
    const [slider, tidy] = [field(`${key}-slider`), key === "facing" ? degrees : Number];
    slider.addEventListener("input", () => session.work.preview({ [key]: tidy(slider.valueAsNumber) }));
    slider.addEventListener("change", () => session.work.edit({ [key]: tidy(slider.valueAsNumber) }, true));
    onTyped(field(key), (text) => session.work.edit({ [key]: text ? tidy(Number(text)) : null }, true));
  }
  for (const button of findAll("[data-turn]")) {
    button.addEventListener("click", () =>
      session.work.edit({ facing: degrees(facingOf(session.work) - Number(button.dataset.turn)) }),
    );
  }
  for (const button of findAll("[data-limit]")) {
    const limit = button.dataset.limit as "anywhere" | "crossings";
    button.addEventListener("click", () =>
      session.work.edit({ height: session.work.shipped?.tallest[limit] ?? null }),
    );
  }
  for (const button of findAll("[data-automatic]")) {
    button.addEventListener("click", () => session.work.edit({ [button.dataset.automatic ?? ""]: null }));
  }
  for (const key of ["plan", "body", "up"] as const) {
    select(key).addEventListener("change", () => session.work.edit({ [key]: select(key).value || null }));
  }

  function drawHeight(): void {
    const { shipped } = session.work;
    if (!shipped) return;
    const [height, { anywhere, crossings }] = [heightOf(session.work), shipped.tallest];
    const [least, most] = [data.leastHeight, Math.max(crossings * OVERSHOOT, shipped.height)];
    Object.assign(field("height-slider"), { min: least, max: most.toFixed(2) });
    setValue(field("height-slider"), height);
    setValue(field("height"), height);
    for (const [limit, value] of Object.entries(shipped.tallest)) {
      field("height-slider").style.setProperty(`--${limit}`, String((value - least) / (most - least)));
      setText(find(`[data-limit=${limit}] b`), String(value));
    }
    // The limits are rounded down, so a height that was baked a hair above one still fits.
    const fit =
      height <= anywhere ? "anywhere" : height <= Math.max(crossings, shipped.height) ? "crossings" : "none";
    find("#fit").dataset.fit = fit;
    setText(find("#fit"), t(`fit.${fit}`));
  }

  return () => {
    const { choices, shipped, record } = session.work;
    setValue(field("name"), choices.name ?? shipped?.name ?? "");
    setValue(field("name_zh"), choices.name_zh ?? shipped?.nameZh ?? "");
    setValue(field("id"), record.character ?? choices.id ?? shipped?.id ?? "");
    field("id").disabled = record.character !== null;
    for (const name of ["facing", "facing-slider"]) setValue(field(name), degrees(facingOf(session.work)));
    drawHeight();
    for (const button of findAll<HTMLButtonElement>("[data-automatic]")) {
      button.disabled = choices[button.dataset.automatic as "facing" | "height" | "hand"] === null;
      setText(button, t(button.disabled ? "choice.automatic" : "choice.make_automatic"));
    }
    const automatic = (found?: string | null) =>
      found ? t("choice.found", { value: found }) : t("choice.automatic");
    setText(
      find("option", select("plan")),
      automatic(!choices.plan && shipped ? t(`plan.${shipped.plan}`) : null),
    );
    setValue(select("plan"), choices.plan ?? "");
    setValue(select("up"), choices.up ?? "");
    const files = [...new Set([...(shipped?.files ?? []), choices.body ?? []].flat())];
    setOptions(
      select("body"),
      [
        ["", automatic(choices.body ? null : shipped?.body)],
        ...files.map((file): [string, string] => [file, file]),
      ],
      choices.body ?? "",
    );
    find("#body-field").hidden = files.length < 2 && !choices.body;
    find("#up-field").hidden = !shipped?.isRiggedHere && !choices.up && shipped !== null;
  };
}
