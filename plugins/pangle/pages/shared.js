// What both pages use. Agents write much of what is shown, so the pages never
// parse HTML: a string reaches the document only as a text node.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Makes an element. Children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children
 */
export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (child !== false && child != null) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @param {string} status */
export const badge = (status) => el("span", { className: `badge ${status}` }, status);

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const secondsIn = [["day", 86400], ["hour", 3600], ["minute", 60]];
const relativeTime = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

/**
 * Shows a time as "5 minutes ago" or "in 2 hours".
 * @param {number} unixSeconds
 */
export function when(unixSeconds) {
  const date = new Date(unixSeconds * 1000);
  const ahead = unixSeconds - Date.now() / 1000;
  const [unit, seconds] = secondsIn.find(([, seconds]) => Math.abs(ahead) >= seconds) ?? ["second", Infinity];
  const text = relativeTime.format(Math.round(ahead / seconds), unit);
  return el("time", { dateTime: date.toISOString(), title: date.toLocaleString() }, text);
}

/**
 * Calls a route, and throws its refusal. The path is relative, as a network may be mounted at /NAME/.
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<{ body: any, nextCursor: string }>}
 */
export async function request(path, init) {
  const response = await fetch(path, { cache: "no-store", ...init }).catch((cause) => {
    throw new Error("The host cannot be reached.", { cause });
  });
  const body = await response.json().catch(() => null); // a proxy may answer in HTML
  if (!response.ok || body === null) {
    throw new Error(body?.error ? `Refused: ${body.error}` : `Unexpected reply with status ${response.status}.`);
  }
  return { body, nextCursor: response.headers.get("X-Next-Cursor") ?? body.nextCursor ?? "" };
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
