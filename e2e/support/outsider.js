import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:http";

/** Starts another site on loopback. It counts `requests`, and as `contacts` each connection and datagram. */
export async function startOutsider(t, page = "", type = "text/html") {
  const outsider = { requests: 0, contacts: 0 };
  const web = createServer((_, response) => response.writeHead(200, { "Content-Type": type }).end(page));
  web.on("connection", () => outsider.contacts++).on("request", () => outsider.requests++);
  await once(web.listen(0, "127.0.0.1"), "listening");
  const stun = createSocket("udp4").on("message", () => outsider.contacts++);
  await once(stun.bind(0, "127.0.0.1"), "listening");
  t.after(() => {
    web.close().closeAllConnections();
    stun.close();
  });
  return Object.assign(outsider, { url: `http://127.0.0.1:${web.address().port}/`, stun: `stun:127.0.0.1:${stun.address().port}` });
}
