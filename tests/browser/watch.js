// tab.py puts this at the top of a page, since WebDriver has no script that runs before a page's own.

function watch() {
  window.faults = [];
  const note = (fault) => window.faults.push(String(fault));
  addEventListener("error", ({ message, target }) => note(message ?? target.src ?? target.href), true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} ${event.blockedURI}`));
  console.error = (...said) => note(said.join(" "));
}

function remove(missing) {
  const unnamed = { Window: window, TypedArray: Object.getPrototypeOf(Int8Array) };
  for (const [owner, name] of missing) {
    const holder = unnamed[owner] ?? owner.split(".").reduce((parent, key) => parent?.[key], window);
    delete holder?.[name];
    delete holder?.prototype?.[name];
  }
}
