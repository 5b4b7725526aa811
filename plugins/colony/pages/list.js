import { read } from "./api.js";
import { el, fill } from "./dom.js";
import { trouble } from "./parts.js";

/**
 * @template Row
 * @typedef {object} Listing
 * @property {string} path
 * @property {Record<string, string>} [query]
 * @property {number} limit
 * @property {string} empty What to say when there are no rows.
 * @property {(row: any) => HTMLElement} draw
 * @property {(rows: Row[], isWhole: boolean) => unknown[] | Promise<unknown[]>} [prepare] Makes what `draw` gets, from all the rows so far.
 */

/**
 * Shows one of the API's lists, a page at a time, and returns a function that brings it up to date.
 * @template Row
 * @param {HTMLElement} place
 * @param {Listing<Row>} listing
 */
export function showList(place, { path, query, limit, empty, draw, prepare = (rows) => rows }) {
  const list = el("ul", {});
  const foot = el("div", { className: "foot" }, el("p", { className: "empty" }, "Loading…"));
  const show = keeper(list, draw);
  /** @type {Row[]} */
  let rows = [];
  let hasPaged = false;
  let latestLoad = 0;

  /** @param {string} [cursor] */
  async function load(cursor) {
    const thisLoad = ++latestLoad;
    hasPaged ||= !!cursor;
    try {
      const { items, nextCursor } = await read(path, { ...query, limit, cursor });
      const loaded = [...(cursor ? rows : []), ...(items ?? [])];
      const prepared = await prepare(loaded, !nextCursor);
      if (thisLoad !== latestLoad) return;
      const shownBefore = list.children.length;
      rows = loaded;
      show(prepared);
      if (cursor) focus(list.children[shownBefore] ?? list);
      fill(foot,
        rows.length === 0 && el("p", { className: "empty" }, empty),
        !!nextCursor && el("button", { onclick: () => load(nextCursor) }, "Show more"));
    } catch (error) {
      if (thisLoad === latestLoad) fill(foot, trouble(error, () => load(cursor)));
    }
  }

  fill(place, list, foot);
  load();
  // Whoever has paged, or is about to, would lose their place.
  return () => hasPaged || foot.matches(":focus-within") || load();
}

/**
 * Returns a function that shows values. One that has not changed keeps its element, and so what is open or focused in it.
 * @param {HTMLElement} list
 * @param {(value: unknown) => HTMLElement} draw
 */
function keeper(list, draw) {
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();
  return (/** @type {unknown[]} */ values) => {
    const focused = document.activeElement;
    drawn = new Map(values.map((value) => {
      const key = JSON.stringify(value);
      return [key, drawn.get(key) ?? draw(value)];
    }));
    list.replaceChildren(...drawn.values());
    if (focused instanceof HTMLElement && list.contains(focused)) focused.focus({ preventScroll: true });
  };
}

/** @param {Element} element */
function focus(element) {
  if (element instanceof HTMLElement) Object.assign(element, { tabIndex: -1 }).focus({ preventScroll: true });
}
