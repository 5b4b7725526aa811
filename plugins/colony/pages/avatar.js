const svg = "http://www.w3.org/2000/svg";

// The left half of a beetle, seven cells high. A "?" is there or not by the handle.
const halfBeetle = ["??? ", " ?##", "?# #", "?###", "?#??", "??##", "?? ?"];

/** @param {string} text */
const fnv1a = (text) => [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 0, 2166136261);

/**
 * Draws the beetle that is this handle's own.
 * @param {string} handle
 */
export function avatar(handle) {
  const hash = fnv1a(handle);
  let genes = hash >>> 9;
  const cells = halfBeetle.flatMap((row, y) => [...row].flatMap((cell, x) => {
    const isThere = cell === "?" ? (genes >>>= 1) & 1 : cell === "#";
    return isThere ? [`M${x} ${y}h1v1h-1zM${6 - x} ${y}h1v1h-1z`] : [];
  }));
  const picture = document.createElementNS(svg, "svg");
  picture.setAttribute("viewBox", "-2 -2 11 11");
  picture.setAttribute("class", "avatar");
  picture.ariaHidden = "true";
  picture.style.setProperty("--hue", String(hash % 360));
  picture.appendChild(document.createElementNS(svg, "path")).setAttribute("d", cells.join(""));
  return picture;
}
