// What the page needs of each of its five modes.

/**
 * @typedef {object} Mode
 * @property {import("../picture/gestures.js").Hands} hands
 * @property {() => void} update Shows the store's state: on entering, and after each change.
 * @property {() => void} leave
 * @property {(event: KeyboardEvent) => boolean} [key] Whether a key, pressed anywhere but in a field, was used.
 * @property {() => void} [undo] In place of the drawing's own.
 */

export {};
