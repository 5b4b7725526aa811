/**
 * Gets JSON, or posts it if there is a body. A refusal is thrown with its fields, such as `code` and `retryAfter`.
 * @param {string} url
 * @param {unknown} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(url, body, headers = {}) {
  const response = await fetch(url, {
    method: body === undefined ? "GET" : "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  }).catch((cause) => {
    throw new Error(`${url} cannot be reached`, { cause });
  });
  const reply = await response.json().catch(() => ({ error: `${url} gave ${response.status} and no JSON` }));
  if (!response.ok) throw Object.assign(new Error(reply.detail ?? reply.error), reply);
  return reply;
}
