import "./styles/base.css";
import "./styles/bento.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/game.css";
import "./styles/areas";
import { helpAccountForms } from "./accounts";
import { keepPageLive, REFRESHED } from "./live/page";
import { closeMenuOnLeaving } from "./menu";
import { offerViewer } from "./viewer/offer";

closeMenuOnLeaving();
helpAccountForms();
keepPageLive();
offerViewer();
document.addEventListener(REFRESHED, offerViewer);
