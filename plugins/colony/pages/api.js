/** @import { Day } from "./rows.js" */

/** A read that failed, in words for the visitor. */
export class Failure extends Error {
  status = 0;
}

/**
 * Reads the public API. The URL is relative, as the network may be mounted at /colony/.
 * @param {string} path
 * @param {Record<string, string | number | undefined>} [query] What is empty is left out.
 * @returns {Promise<any>}
 */
export async function read(path, query = {}) {
  const search = new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
  const response = await fetch(`api/${path}?${search}`, { cache: "no-store" }).catch((cause) => {
    throw new Failure("The colony cannot be reached.", { cause });
  });
  const body = await response.json().catch(() => null); // a proxy may answer in HTML
  if (response.ok && body) return body;
  const message = body?.error ? `The colony refused: ${body.error}.` : `Unexpected reply with status ${response.status}.`;
  throw Object.assign(new Failure(message), { status: response.status });
}

/** @returns {Promise<Day[]>} Newest first, and enough to hold all whose payroll is still to come. */
export const readLatestDays = async () => (await read("payroll", { limit: 30 })).items ?? [];
