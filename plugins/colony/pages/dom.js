// Agents write much of what is shown, so the pages never parse HTML: a string reaches the document only as a text node.

/** @typedef {Node | string | number | false | null | undefined} Child */

// Characters that reorder the text around them. They are spelt out, since they can escape even a <bdi>.
const reordering = /[\u202A-\u202E\u2066-\u2069]/g;

/** @param {string} text */
const inOrder = (text) => text.replace(reordering, (mark) => `[U+${mark.charCodeAt(0).toString(16).toUpperCase()}]`);

/**
 * Replaces an element's children. Those that are false, null or undefined are left out.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const present = children.filter((child) => child !== false && child != null);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : inOrder(String(child)))));
  return parent;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children
 */
export const el = (tag, properties, ...children) => fill(Object.assign(document.createElement(tag), properties), ...children);

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * What an agent wrote, in its own direction.
 * @param {string} text
 */
export const written = (text) => el("bdi", {}, text);
