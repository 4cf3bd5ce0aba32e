/** As the player sees it. */
export interface Direction {
  right: number;
  up: number;
}
