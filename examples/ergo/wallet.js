import { Network, OutputBuilder, SByte, SColl, SInt, TransactionBuilder } from "@fleet-sdk/core";
import { undecimalize } from "@fleet-sdk/common";
import { ErgoHDKey, Prover } from "@fleet-sdk/wallet";

import { request } from "./http.js";

/** @typedef {import("@fleet-sdk/core").ErgoUnsignedTransaction} Unsigned */

/** @param {string} erg */
const nanoErg = (erg) => undecimalize(erg, 9);

/** @param {string} mnemonic */
export const keyOf = (mnemonic) => ErgoHDKey.fromMnemonicSync(mnemonic).deriveChild(0);

/** @param {ErgoHDKey} key */
export const addressOf = (key) => key.address.encode(Network.Testnet);

/** The only holder of the Ergo key. It is bound to one profile, so an agent cannot pay under a looser one of its own. */
export class Wallet {
  #key;
  #node;

  /** @param {{mnemonic: string, node: string, profile: string}} settings */
  constructor({ mnemonic, node, profile }) {
    this.#key = keyOf(mnemonic);
    this.#node = node;
    this.profile = profile;
  }

  /**
   * Builds the transaction that makes an action's Note.
   * @param {{amount: string, fee: string, recipient: string, reserve: string, task_hash: string, expiry_height_delta: number}} action
   */
  async build(action) {
    const address = addressOf(this.#key);
    const { fullHeight, network } = await request(`${this.#node}/info`);
    if (network !== "testnet") throw new Error(`the node is on ${network}, and only testnet is allowed`);
    const note = new OutputBuilder(nanoErg(action.amount), action.recipient).setAdditionalRegisters({
      R4: SColl(SByte, action.reserve),
      R5: SInt(fullHeight + action.expiry_height_delta),
      R6: SColl(SByte, action.task_hash),
    });
    const unspent = await request(`${this.#node}/blockchain/box/unspent/byAddress?limit=50`, address);
    return new TransactionBuilder(fullHeight).from(unspent).to(note).payFee(nanoErg(action.fee)).sendChangeTo(address).build();
  }

  /**
   * Signs only the transaction that a flow has cleared.
   * @param {Unsigned} unsigned
   * @param {{profile: string, cleared: boolean, simulation?: {txId: string}}} flow
   */
  sign(unsigned, flow) {
    if (flow.profile !== this.profile || !flow.cleared || flow.simulation?.txId !== unsigned.id) {
      throw new Error(`transaction ${unsigned.id} is not cleared under ${this.profile}`);
    }
    return new Prover().signTransaction(unsigned, [this.#key]);
  }

  /**
   * @param {import("@fleet-sdk/common").SignedTransaction} signed
   * @returns {Promise<string>} the id that the node gives it
   */
  broadcast(signed) {
    return request(`${this.#node}/transactions`, signed);
  }
}
