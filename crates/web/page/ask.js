// @ts-check
// The page's own text field, which brings up a phone's keyboard and takes any input method. Unlike
// `prompt`, it does not stop the game, which in a room must go on answering its host.

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#ask"));
const label = /** @type {HTMLElement} */ (dialog.querySelector("span"));
const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const [done, cancel] = dialog.querySelectorAll("button");

export const isChinese = () => document.documentElement.lang.startsWith("zh");

/** Whether keys and pastes are the field's, and not the game's. */
export const isAsking = () => dialog.open;

/**
 * @param {string} question
 * @param {string} text What the field starts with.
 * @param {(answer: string | undefined) => void} onAnswer Is given nothing if the player cancels.
 */
export function ask(question, text, onAnswer) {
  done.textContent = isChinese() ? "完成" : "Done";
  cancel.textContent = isChinese() ? "取消" : "Cancel";
  label.textContent = question;
  field.value = text;
  dialog.returnValue = "";
  dialog.onclose = () => onAnswer(dialog.returnValue === "done" ? field.value : undefined);
  dialog.showModal();
  field.select();
}

/** Closes the field with no answer, as when a match has begun. */
export function stopAsking() {
  dialog.onclose = null;
  dialog.close();
}
