// Keeps a task's draft: in this browser at once, and on the server a moment later.

import { call } from "./api.js";
import { Sheet } from "./sheet.js";

const SAVE_AFTER_MS = 500;
const SAVE_EVERY_S = 10;
const IDLE_AFTER_MS = 180_000;

/** `told` gets `saving`, `saved`, or the code of what went wrong. */
export function draftOf(task, signal, told) {
  const key = `draft ${task.task} ${task.attempt}`;
  const kept = [JSON.parse(localStorage.getItem(key)), task.draft].filter(Boolean);
  const newest = kept.sort((a, b) => b.edits - a.edits)[0] ?? {};
  const sheet = new Sheet(task, newest.answers ?? {});
  const watched = new Set(kept.flatMap((each) => each.watched));
  let seconds = Math.max(0, ...kept.map((each) => each.seconds));
  let edits = newest.edits ?? 0;
  let [timer, active] = [null, Date.now()];

  const content = () => ({
    attempt: task.attempt,
    answers: sheet.answers,
    seconds,
    watched: [...watched],
    edits,
  });
  const keep = () => localStorage.setItem(key, JSON.stringify(content()));

  async function save() {
    const sent = edits;
    const outcome = await call(`tasks/${task.task}/draft`, content()).then(
      () => "saved",
      (error) => error.code,
    );
    if (!signal.aborted && sent === edits) told(outcome);
  }

  sheet.addEventListener("edit", () => {
    edits += 1;
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
    told("saving");
    keep();
  });

  // Time counts while the page is in view, and for a while after the last touch. A loop left playing doesn't.
  for (const name of ["keydown", "pointermove", "pointerdown", "wheel"])
    addEventListener(name, () => (active = Date.now()), { signal, passive: true });
  const patience = IDLE_AFTER_MS + 1000 * (task.extent.duration_s ?? 0);
  const clock = setInterval(() => {
    if (document.hidden || Date.now() - active > patience) return;
    seconds += 1;
    keep();
    if (seconds % SAVE_EVERY_S === 0 && edits) save();
  }, 1000);
  signal.addEventListener("abort", () => (clearInterval(clock), clearTimeout(timer)));

  function discard() {
    clearInterval(clock);
    clearTimeout(timer);
    localStorage.removeItem(key);
  }
  if (edits > (task.draft?.edits ?? 0)) save();
  return { sheet, watched, content, discard };
}
