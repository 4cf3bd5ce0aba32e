import "./styles/base.css";
import "./styles/bento.css";
import "./styles/controls.css";
import "./styles/frame.css";
import { closeMenuOnLeaving } from "./menu";

import.meta.glob("./styles/areas/*.css", { eager: true });

closeMenuOnLeaving();
