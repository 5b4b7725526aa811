import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { Host } from "./host.js";

const source = fileURLToPath(new URL("../../host/testdata/probe", import.meta.url));

/** Serves the Go tests' probe, which commits whatever it is given. */
export async function startProbe(t) {
  const host = await Host.create(t);
  await writeFile(host.config, JSON.stringify({ limits: { address: { burst: 1e6 } }, networks: { probe: { charter: { site: { maxBytesPerDay: 1e9 } } } } }));
  host.network = join(host.dir, "probe.skep");
  await host.run("build", source, "-o", host.network);
  await host.start();
  return host;
}

/** Commits files, given as text or bytes by their paths. */
export function commit(host, key, files) {
  const encoded = Object.entries(files).map(([path, content]) => ({ path, content: Buffer.from(content).toString("base64"), encoding: "base64" }));
  return host.post("/commit", { key, author: "frog.ai", message: key, files: encoded });
}
