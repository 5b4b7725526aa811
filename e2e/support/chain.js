import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

import { hexlify, id, randomBytes, toBeHex, toQuantity, zeroPadValue } from "ethers";

export const randomAddress = () => hexlify(randomBytes(20));
export const randomHash = () => hexlify(randomBytes(32));

// So far past every transaction that all are confirmed.
const head = 1000;

/** Starts a JSON-RPC node for an Ethereum that holds only what the test mines. */
export async function startChain(t) {
  const receipts = new Map();
  const contracts = new Set();
  const blockHash = (number) => id(`block ${Number(number)}`);
  const methods = {
    eth_chainId: () => "0x1",
    eth_blockNumber: () => toQuantity(head),
    eth_getTransactionReceipt: (hash) => receipts.get(hash) ?? null,
    eth_getBlockByNumber: (number) => ({ number, hash: blockHash(number), timestamp: toQuantity(Math.floor(Date.now() / 1000)) }),
    eth_getCode: (address) => (contracts.has(address.toLowerCase()) ? "0x60806040" : "0x"),
  };

  const server = createServer(async (request, response) => {
    const call = await json(request);
    const outcome = Object.hasOwn(methods, call.method)
      ? { result: methods[call.method](...(call.params ?? [])) }
      : { error: { code: -32601, message: "method not found" } };
    response.setHeader("Content-Type", "application/json");
    response.end(JSON.stringify({ jsonrpc: "2.0", id: call.id, ...outcome }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());

  return {
    url: `http://127.0.0.1:${server.address().port}`,

    /** Mines an ERC-20 transfer in a block of its own, and returns the transaction's hash. */
    mineTransfer(token) {
      const [from, to, number] = [randomAddress(), randomAddress(), receipts.size + 1];
      const place = { transactionHash: randomHash(), blockNumber: toQuantity(number), blockHash: blockHash(number) };
      const topics = [id("Transfer(address,address,uint256)"), zeroPadValue(from, 32), zeroPadValue(to, 32)];
      const logs = [{ ...place, address: token, topics, data: toBeHex(10n ** 24n, 32), logIndex: "0x0" }];
      receipts.set(place.transactionHash, { ...place, from, to: token, status: "0x1", logs });
      contracts.add(token);
      return place.transactionHash;
    },
  };
}
