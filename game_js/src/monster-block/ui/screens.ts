import { ScreenStack } from "../../shared/ui/screen-stack";

export type Screens = ScreenStack<
  "home" | "round" | "paused" | "result",
  "viewer" | "paste" | "languages" | "fault"
>;

export function createScreens(): Screens {
  return new ScreenStack("home", ["fault"]);
}
