import "./ui/styles/index.css";
import { type Folder, mountIn } from "./embedded";
import { startPage } from "./page";
import type { mount } from "./team-wizard-battle";

/** The embeddable module is this same script, wrapped by module.js.jinja. */
declare const embedding: (Folder & { mount?: typeof mount }) | undefined;

if (typeof embedding === "undefined") startPage();
else embedding.mount = (element, mounting) => mountIn(embedding, element, mounting);
