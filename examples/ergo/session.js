import { request } from "./http.js";

/** @typedef {(path: string, body?: unknown) => Promise<any>} Session */

/**
 * Signs in to a skep network. The key is an Ethereum one that only says who calls; it holds no money.
 * @param {string} url
 * @param {import("ethers").BaseWallet} identity
 * @returns {Promise<Session>}
 */
export async function signIn(url, identity) {
  const { address } = identity;
  const { nonce, statement } = await request(`${url}/auth/challenge`, { address });
  const { token } = await request(`${url}/auth/verify`, { address, nonce, signature: await identity.signMessage(statement) });
  return (path, body) => request(url + path, body, { Authorization: `Bearer ${token}` });
}
