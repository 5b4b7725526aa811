import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { Contract, ContractFactory, JsonRpcProvider, parseEther, toQuantity } from "ethers";

import { randomAddress } from "./chain.js";
import { startServer } from "./process.js";

const program = fileURLToPath(new URL("../node_modules/.bin/anvil", import.meta.url));
const erc20 = JSON.parse(await readFile(new URL("../../contracts/artifacts/RewardToken.json", import.meta.url)));

/** A real node on loopback. Until told otherwise, it mines each transaction at once. */
export class Anvil {
  /** Starts one that runs until the test ends. */
  static async start(t, { id = 31337, hardfork } = {}) {
    const args = ["--host", "127.0.0.1", "--port", "0", "--chain-id", String(id), ...(hardfork ? ["--hardfork", hardfork] : [])];
    const { match, stop } = await startServer(program, args, /^Listening on (\S+)/);
    const anvil = new Anvil(id, `http://${match[1]}`);
    t.after(() => (anvil.provider.destroy(), stop()));
    return anvil;
  }

  constructor(id, url) {
    this.id = id;
    this.url = url;
    this.provider = new JsonRpcProvider(url, id, { staticNetwork: true, cacheTimeout: -1, batchMaxCount: 1, pollingInterval: 50 });
  }

  /** Returns a config's `chains` in which this is Ethereum, which Pangle's charter lists. */
  asEthereum(settings) {
    return { Ethereum: { id: this.id, rpc: this.url, ...settings } };
  }

  send(method, ...params) {
    return this.provider.send(method, params);
  }

  mine(blocks = 1) {
    return this.send("anvil_mine", toQuantity(blocks));
  }

  setCoins(address, whole) {
    return this.send("anvil_setBalance", address, toQuantity(parseEther(String(whole))));
  }

  /** Returns the transactions that are sent and not mined, whether or not their fees would do. */
  async pool() {
    const { pending, queued } = await this.send("txpool_content");
    return [pending, queued].flatMap(Object.values).flatMap(Object.values);
  }

  token(address) {
    return new Contract(address, erc20.abi, this.provider);
  }

  /** Deploys a token and mines a transfer of it, and returns them as a discovery names them. */
  async mineTransfer() {
    const holder = await this.provider.getSigner();
    const token = await new ContractFactory(erc20.abi, erc20.bytecode, holder).deploy("Whale", "WHALE", holder);
    await token.waitForDeployment();
    const amount = parseEther("1000000");
    await (await token.mint(holder, amount)).wait();
    const receipt = await (await token.transfer(randomAddress(), amount)).wait();
    return { contractAddress: await token.getAddress(), txHash: receipt.hash };
  }
}
