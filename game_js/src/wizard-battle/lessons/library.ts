/** The teacher's own lessons, kept in the browser. */
import { type Backend, fieldsOf, openStorage } from "../../shared/storage";
import { checkLesson, FORMAT, type Lesson, textOf } from "./lesson";

export interface Library {
  /** The newest first. */
  list(): Lesson[];
  /** False if the browser would not store it: it then lasts only as long as the page. */
  keep(lesson: Lesson, replacedId?: string): boolean;
  remove(id: string): void;
}

const KEY = "wizard-battle-lessons";

export function openLibrary(backend: Backend = () => localStorage): Library {
  // What cannot be read is written back as it was, so that saving one lesson never loses another.
  const validate = ({ lessons }: Record<string, unknown>) => ({
    lessons: (Array.isArray(lessons) ? lessons : []).map(fieldsOf),
  });
  const storage = openStorage({ key: KEY, format: FORMAT, validate }, backend);
  const without = (...ids: unknown[]) => storage.load().lessons.filter(({ id }) => !id || !ids.includes(id));

  return {
    list: () =>
      storage.load().lessons.flatMap((stored) => {
        const { sentences, refusal } = checkLesson(stored);
        return refusal ? [] : [{ id: textOf(stored.id), title: textOf(stored.title), sentences }];
      }),
    keep({ id, title, sentences }, replacedId) {
      const lesson = { id, title, sentences };
      storage.save({ lessons: [lesson, ...without(id, replacedId)] });
      try {
        return backend().getItem(KEY)?.includes(JSON.stringify(lesson)) ?? false;
      } catch {
        return false;
      }
    },
    remove: (id) => storage.save({ lessons: without(id) }),
  };
}
