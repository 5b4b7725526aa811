// Compiles the contracts and writes their artefacts and Go bindings. With --check it only compares them.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import solc from "solc";

// London is the oldest version that solc still supports. OpenZeppelin stays at 5.3, as later ones need Cancun's MCOPY.
const evmVersion = "london";

const contracts = [
  { dir: ".", name: "RewardToken" },
  { dir: ".", name: "IdentityRegistry" },
  { dir: "standins", name: "SmartWallet" },
  { dir: "standins", name: "PlainToken" },
  { dir: "standins", name: "Guestbook" },
  { dir: "standins", name: "HandleRegistry" },
  { dir: "standins", name: "Puppet" },
  { dir: "standins", name: "CallbackToken" },
  { dir: "pheromone", name: "AgentGate" },
  { dir: "pheromone", name: "AntRenderer" },
  { dir: "pheromone", name: "Ants" },
  { dir: "pheromone", name: "Mint" },
  { dir: "pheromone", name: "Market" },
  { dir: "pheromone", name: "Colonies" },
  { dir: "pheromone", name: "MiningToken" },
];

// Pheromone's bundle carries its own artefacts.
const artifactsOf = (dir) => (dir === "pheromone" ? "../plugins/pheromone/contracts" : path.join(dir, "artifacts"));

const read = (file) => fs.readFileSync(file, "utf8");

function compile({ dir, name }) {
  const source = path.posix.join(dir, `${name}.sol`);
  const input = {
    language: "Solidity",
    sources: { [source]: { content: read(source) } },
    settings: {
      evmVersion,
      optimizer: { enabled: true, runs: 200 },
      metadata: { bytecodeHash: "none" }, // so that comments and paths do not reach the bytecode
      outputSelection: { [source]: { [name]: ["abi", "evm.bytecode.object"] } },
    },
  };
  const imported = (file) => ({ contents: read(file.startsWith("@") ? path.join("node_modules", file) : file) });
  const output = JSON.parse(solc.compile(JSON.stringify(input), { import: imported }));

  const isOurs = (problem) => !problem.sourceLocation?.file.startsWith("@openzeppelin/");
  const problems = (output.errors ?? []).filter((problem) => problem.severity === "error" || isOurs(problem));
  if (problems.length > 0) fail(problems.map((problem) => problem.formattedMessage).join(""));

  const { abi, evm } = output.contracts[source][name];
  return { abi, bytecode: `0x${evm.bytecode.object}` };
}

function goBinding({ dir, name }, { abi, bytecode }) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "skep-abigen-"));
  try {
    const bin = path.join(scratch, "bin");
    fs.writeFileSync(bin, bytecode.slice(2));
    const goPackage = dir === "." ? "contracts" : dir;
    const flags = ["--v2", "--abi", "-", "--bin", bin, "--pkg", goPackage, "--type", name];
    const code = execFileSync("go", ["tool", "abigen", ...flags], { input: JSON.stringify(abi), encoding: "utf8" });
    // abigen names this struct after the method alone, so two contracts in one package would both declare it.
    return `${code.trimEnd().replaceAll("Eip712DomainOutput", `${name}Eip712DomainOutput`)}\n`;
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

function generate() {
  const files = new Map();
  for (const contract of contracts) {
    const artifact = compile(contract);
    const snakeName = contract.name.replace(/\B[A-Z]/g, "_$&").toLowerCase();
    files.set(path.join(artifactsOf(contract.dir), `${contract.name}.json`), `${JSON.stringify(artifact, null, 2)}\n`);
    files.set(path.join(contract.dir, `${snakeName}.gen.go`), goBinding(contract, artifact));
  }
  return files;
}

function generatedOnDisk() {
  const list = (dir) => (fs.existsSync(dir) ? fs.readdirSync(dir).map((file) => path.join(dir, file)) : []);
  return [...new Set(contracts.map(({ dir }) => dir))].flatMap((dir) => [
    ...list(artifactsOf(dir)).filter((file) => file.endsWith(".json")),
    ...list(dir).filter((file) => file.endsWith(".gen.go")),
  ]);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const files = generate();
const leftOver = generatedOnDisk().filter((file) => !files.has(file));
const changed = [...files.keys()].filter((file) => !fs.existsSync(file) || read(file) !== files.get(file));

if (process.argv.includes("--check")) {
  const stale = [...changed, ...leftOver];
  if (stale.length > 0) fail(`Not current in contracts/: ${stale.join(", ")}. Run "make contracts" and commit the result.`);
} else {
  for (const file of leftOver) fs.rmSync(file);
  for (const file of changed) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, files.get(file));
  }
}
