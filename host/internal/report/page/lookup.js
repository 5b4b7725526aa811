// Finds an agent in the packs at the foot of the page, and shows the entries that paid it otherwise.

const MOST_MATCHES = 10;

const input = document.getElementById("address");
const status = document.getElementById("status");
const found = document.getElementById("found");
const packOf = new Map();
for (const pack of document.querySelectorAll("template")) {
  for (const address of pack.dataset.addresses.split(" ")) packOf.set(address, pack);
}

// Strings become text nodes, so nothing that an agent wrote is ever parsed.
function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

async function unpack(address) {
  const bytes = Uint8Array.from(atob(packOf.get(address).dataset.dossiers), (c) => c.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(json).json())[address];
}

function entryView({ call, amounts, why }) {
  return el("li", {},
    el("p", { className: "muted" }, call),
    el("p", { className: "amounts" }, amounts),
    why && el("pre", {}, why));
}

function accountView({ title, amounts, note, entries }) {
  return el("section", {},
    el("h3", {}, title),
    el("p", { className: "amounts" }, amounts),
    el("p", { className: "muted" }, note),
    el("ol", { className: "entries" }, ...entries.map(entryView)));
}

function linkView(address) {
  return el("p", {}, el("a", { className: "address", href: `#${address}` }, address));
}

function show(message, views) {
  status.textContent = message;
  found.replaceChildren(...views);
}

async function search() {
  const typed = input.value;
  const part = typed.trim().toLowerCase().replace(/^'/, ""); // as the CSV marks it
  if (!part) return show("", []);
  const matches = [...packOf.keys()].filter((address) => address.includes(part));
  if (matches.length === 0) return show("No agent with such an address was paid, before or after.", []);
  if (matches.length > 1) {
    return show(`${matches.length.toLocaleString("en")} agents match.`, matches.slice(0, MOST_MATCHES).map(linkView));
  }
  const { group, accounts } = await unpack(matches[0]);
  if (input.value === typed) show(group ? `${matches[0]}, in the group ${group}` : matches[0], accounts.map(accountView));
}

function follow(hash) {
  if (!packOf.has(hash.slice(1))) return;
  input.value = hash.slice(1);
  input.focus({ preventScroll: true });
  search().then(() => document.getElementById("lookup").scrollIntoView());
}

input.addEventListener("input", search);
addEventListener("hashchange", () => follow(location.hash));
// A link to where the page already is changes no hash.
addEventListener("click", ({ target }) => {
  if (target.hash === location.hash) follow(location.hash);
});
follow(location.hash);
