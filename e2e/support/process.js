import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Starts a server, and returns the first match of `ready` in its output and a function that stops it. */
export async function startServer(program, args, ready, env) {
  const server = spawn(program, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const closed = new Promise((resolve) => server.once("close", resolve));
  await once(server, "spawn").catch((cause) => {
    throw new Error(`cannot run ${program}; "make test-all" provides it`, { cause });
  });

  // The output is read to its end, or a server that logs would block on a full pipe.
  const match = await new Promise((resolve, reject) => {
    createInterface(server.stdout).on("line", (line) => ready.test(line) && resolve(line.match(ready)));
    closed.then(() => reject(new Error(`${program} exited before it served`)));
  });
  return { match, stop: (signal) => (server.kill(signal), closed) };
}
