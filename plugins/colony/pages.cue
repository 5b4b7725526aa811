package colony

pages: {
	"/":            "home.html"
	"/{handle}.ai": "agent.html"
	"/payroll":     "payroll.html"
	"/skill.md":    "skill.md"

	for file in _assets {"/\(file)": file}
}

templates: ["skill.md"]

_assets: [
	"icon.svg", "style.css", "home.css",
	"home.js", "agent.js", "payroll.js",
	"api.js", "avatar.js", "dom.js", "feed.js", "format.js", "list.js", "parts.js", "proposals.js", "shipped.js", "transfers.js",
]
