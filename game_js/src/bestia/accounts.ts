// What a script adds to the forms of accounts, which all work without one.

/** Longer than a double click, and short enough to try again when the network fails. */
const SECOND_SEND_MS = 4000;

export function helpAccountForms(): void {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  for (const guess of document.querySelectorAll<HTMLInputElement>("[data-guess-zone]")) guess.value = zone;
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-offer-zone]"))
    offerZone(button, zone);
  for (const form of document.querySelectorAll<HTMLFormElement>("form[data-once]")) {
    sendOnce(form);
    offerToShowPasswords(form);
  }
}

function offerZone(button: HTMLButtonElement, zone: string): void {
  const list = button.form?.elements.namedItem("time_zone");
  if (!(list instanceof HTMLSelectElement) || !zone || list.value === zone) return;
  button.hidden = false;
  button.addEventListener("click", () => {
    // A browser may give a former name, which the list leaves out.
    if (![...list.options].some((option) => option.value === zone)) list.add(new Option(zone, zone));
    list.value = zone;
    button.hidden = true;
  });
}

function sendOnce(form: HTMLFormElement): void {
  let sentAt = Number.NEGATIVE_INFINITY;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < SECOND_SEND_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

function offerToShowPasswords(form: HTMLFormElement): void {
  const passwords = [...form.querySelectorAll<HTMLInputElement>("input[type=password]")];
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  const label = Object.assign(document.createElement("label"), { className: "choice" });
  label.append(box, form.dataset.showPassword ?? "");
  passwords[passwords.length - 1]?.closest(".field")?.append(label);
  const show = () => {
    for (const password of passwords) password.type = box.checked ? "text" : "password";
  };
  box.addEventListener("change", show);
  // A browser would keep a text field's value among its suggestions.
  form.addEventListener("submit", () => {
    box.checked = false;
    show();
  });
}
