import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

import { utxoSum } from "@fleet-sdk/common";
import { ErgoAddress, ErgoBox } from "@fleet-sdk/core";
import { blake2b256, hex } from "@fleet-sdk/crypto";
import { serializeTransaction } from "@fleet-sdk/serializer";
import { Prover } from "@fleet-sdk/wallet";

/** Stands in for a testnet node, on loopback. It checks each signature and the sum of ERG, and mines at once. */
export class StandInNode {
  url = "";
  height = 400_000;
  /** @type {Map<string, any>} */
  #boxes = new Map();
  #server = createServer(async (request, response) => {
    try {
      const body = request.method === "POST" ? await json(request) : undefined;
      const answer = this.#answer(new URL(request.url ?? "", this.url).pathname, body);
      response.writeHead(answer ? 200 : 404).end(JSON.stringify(answer ?? { error: 404, detail: "not found" }));
    } catch (error) {
      response.writeHead(400).end(JSON.stringify({ error: 400, detail: String(error) }));
    }
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (this.#server.address()).port}`;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  /**
   * Makes a box out of nothing, and returns its id.
   * @param {string} address
   * @param {number} nanoErg
   */
  fund(address, nanoErg) {
    const { ergoTree } = ErgoAddress.decode(address);
    return this.#add({ value: nanoErg, ergoTree, creationHeight: this.height, assets: [], additionalRegisters: {} }, randomBytes(32).toString("hex"), 0);
  }

  /** @param {string} address */
  unspentAt(address) {
    const { ergoTree } = ErgoAddress.decode(address);
    return [...this.#boxes.values()].filter((box) => box.ergoTree === ergoTree && !box.spentTransactionId);
  }

  /** @type {(path: string, body: any) => unknown} */
  #answer(path, body) {
    const id = path.slice(-64);
    switch (path.replace(/[0-9a-f]{64}$/, "{id}")) {
      case "/info":
        return { network: "testnet", fullHeight: this.height };
      case "/utxo/byId/{id}":
        return this.#unspent(id);
      case "/blockchain/box/byId/{id}":
        return this.#boxes.get(id);
      case "/blockchain/box/unspent/byAddress":
        return this.unspentAt(body);
      case "/transactions":
        return this.#mine(body);
    }
  }

  /** @param {string} id */
  #unspent(id) {
    const box = this.#boxes.get(id);
    return box?.spentTransactionId ? undefined : box;
  }

  /** @param {import("@fleet-sdk/common").SignedTransaction} signed */
  #mine(signed) {
    const unsigned = { ...signed, inputs: signed.inputs.map(({ boxId }) => ({ boxId, extension: {} })) };
    const message = serializeTransaction(unsigned).toBytes();
    const spent = signed.inputs.map(({ boxId, spendingProof }) => {
      const box = this.#unspent(boxId);
      if (!box) throw new Error(`${boxId} is not an unspent box`);
      const [key] = ErgoAddress.fromErgoTree(box.ergoTree).getPublicKeys();
      if (!new Prover().verify(message, spendingProof?.proofBytes ?? "", key)) throw new Error(`the proof for ${boxId} is wrong`);
      return box;
    });
    if (utxoSum(spent).nanoErgs !== utxoSum(signed.outputs).nanoErgs) throw new Error("the ERG that comes out is not what goes in");

    const id = hex.encode(blake2b256(message));
    spent.forEach((box) => (box.spentTransactionId = id));
    signed.outputs.forEach((output, index) => this.#add(output, id, index));
    this.height++;
    return id;
  }

  /** @type {(output: any, transactionId: string, index: number) => string} */
  #add({ value, ergoTree, creationHeight, assets, additionalRegisters }, transactionId, index) {
    const output = { value, ergoTree, creationHeight, assets, additionalRegisters };
    const { boxId } = new ErgoBox(output, transactionId, index);
    this.#boxes.set(boxId, { ...output, value: Number(value), boxId, transactionId, index });
    return boxId;
  }
}
