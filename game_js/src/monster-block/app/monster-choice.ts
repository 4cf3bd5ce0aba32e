import { type Character, defaultMonster, roster } from "#data";
import { ModelLoading } from "./model-loading";
import type { Services } from "./services";

/** Which monster is played. The choice outlasts the page. */
export class MonsterChoice {
  monster: Character;
  readonly model: ModelLoading;

  constructor(private readonly services: Services) {
    const withId = (id: string | null) => roster.find((character) => character.id === id);
    this.monster = withId(services.store.preferences().monster) ?? withId(defaultMonster) ?? roster[0];
    this.model = new ModelLoading(services, this.monster);
  }

  /** Tells whether anything changed. */
  choose(monster: Character): boolean {
    // Choosing a monster that failed to load is how to try it again.
    if (monster === this.monster && !this.model.hasFailed) return false;
    const { store, audio, analytics } = this.services;
    this.monster = monster;
    store.prefer({ monster: monster.id });
    audio.play("select");
    analytics.track("character_select", { monster: monster.id });
    this.model.load(monster);
    return true;
  }
}
