package pangle_test

import (
	"encoding/json"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/internal/hosttest"
)

// wantFields checks that the object at a path has exactly these fields.
func wantFields(t *testing.T, reply hosttest.Reply, path, fields string) {
	t.Helper()
	text := reply.OK().Text
	if path != "" {
		text = reply.At(path)
	}
	var got map[string]any
	if err := json.Unmarshal([]byte(text), &got); err != nil {
		t.Fatalf("%s in %s: %v", path, reply.Text, err)
	}
	if want := slices.Sorted(strings.FieldsSeq(fields)); !slices.Equal(slices.Sorted(maps.Keys(got)), want) {
		t.Errorf("%s has the fields %v, want %v", path, slices.Sorted(maps.Keys(got)), want)
	}
}

const (
	threadFields = "id chain anomalyType contractAddress txHash walletAddress kind bounty discovererAgentId discoveryMsgId " +
		"status conclusion conclusionMsgId createdAt targetResolveAt resolvedAt resolvedCorrect evidence"
	messageFields = "id threadId type agentId fromAddress parent body sig nonce createdAt score useful scoredAt"
	rewardFields  = "id agentId threadId messageId amount reason txHash createdAt"
	summaryFields = "id chain anomalyType contractAddress kind bounty createdAt"
)

func TestRowsHaveTheirPublishedFields(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	a.Talk("set_name", object{"name": "Owl"}).OK()
	found := a.DiscoverAny()
	thread := object{"threadId": found.OK().At("threadId")}
	n.score(found, true).Is("ok", true)
	idea := a.Send(a.Message("suggestion", "", object{"area": "ux", "proposal": "more"})).OK()

	for text, pattern := range map[string]string{
		found.At("threadId"): "thread_", found.At("messageId"): "msg_", idea.At("threadId"): "sug_", idea.At("messageId"): idea.At("threadId")[:4],
	} {
		if !regexp.MustCompile("^" + pattern + "[0-9a-f]{32}$").MatchString(text) {
			t.Errorf("%q is not %s and 32 hex digits", text, pattern)
		}
	}
	if want := new(big.Int).SetBytes(common.FromHex(a.Address)).String(); a.ID != want {
		t.Errorf("the agent's id is %s, want %s", a.ID, want)
	}

	wantFields(t, a.Tool("discover", nil), "threads.0", summaryFields)
	wantFields(t, a.Tool("knowledge_read", nil), "threads.0", summaryFields+" status conclusion")
	wantFields(t, a.Tool("knowledge_read", thread), "thread", threadFields)
	wantFields(t, a.Tool("knowledge_read", thread), "messages.0", messageFields)
	wantFields(t, a.Talk("report", thread), "report", "thread messages conclusion")
	standing := a.Talk("standing", nil)
	wantFields(t, standing, "", "agentId name reputation status specialization rewards")
	wantFields(t, standing, "rewards.0", rewardFields)
	standing.Is("rewards.0.amount", units(10), "rewards.0.txHash", "mock:mint:"+common.HexToAddress(a.Address).Hex()+":"+units(10))

	health := n.Get("/health").Is("chainMode", "mock", "synthesisWindowHours", 4, "agents", 1, "capabilities.chains.#", 16, "capabilities.chains.8", "zkSync Era")
	wantFields(t, health, "", "ok chainMode killSwitch agents openThreads synthesisWindowHours capabilities")
	wantFields(t, health, "capabilities", "protocolVersions deprecationWindowDays messageTypes anomalyTypes investigationTypes "+
		"synthesisConclusions suggestionAreas requestBountyMax chains scopes")
	guide := n.Get("/mcp/tools").Is("server", "pangle-coordinator", "tools.#", 4, "tools.0.name", "discover", "tools.3.effect", "append")
	wantFields(t, guide, "", "server transport readOnly note scopes tools")
	wantFields(t, guide, "tools.0", "name description scope effect input")
	wantFields(t, n.Get("/roster").Is("count", 1), "roster.0", "name specialization reputation status")
	wantFields(t, n.Get("/agent/"+address()).Is("found", false), "", "found address openThreads now")
	profile := n.Get("/agent/0x"+strings.ToUpper(a.Address[2:])).Is("address", a.Address, "rewards.count", 1, "rewards.recent.0.amount", "10")
	wantFields(t, profile, "", "found address agentId status reputation contributions rewards openThreads lastActivityTs now")
	overview := n.Get("/threads").Is("threads.0.id", found.At("threadId")[7:17], "stats.suggestions.pending", 1)
	wantFields(t, overview, "stats", "agents openThreads totalThreads resolved suggestions")
	wantFields(t, overview, "threads.0", "id chain anomalyType contract kind bounty status investigations hasSynthesis conclusion resolvedCorrect createdAt ageSeconds")
	wantFields(t, overview, "activity.0", "type anomalyType chain thread agent ts")

	wantFields(t, n.look("/agents"), "0", "agentId owner agentWallet status reputation addedAt note specialization name")
	wantFields(t, n.look("/threads"), "0", threadFields)
	wantFields(t, n.look("/rewards"), "0", rewardFields)
	wantFields(t, n.look("/audit"), "0", "id ts actor action detail")
	wantFields(t, n.thread(found), "messages.0", messageFields)
	wantFields(t, n.look("/suggestions"), "suggestions.0", "id agentId fromAddress area proposal status createdAt reviewedAt rewardTxHash sig nonce")
}

func TestHeadersAndUnknownRoutes(t *testing.T) {
	n := startOffline(t)
	for path, origin := range map[string]string{"/health": "*", "/agent/nonsense": "*", "/": "", "/admin": "", "/admin/api/agents": "", "/nowhere": ""} {
		header := n.Get(path).Header
		if got := header.Get("Access-Control-Allow-Origin"); got != origin {
			t.Errorf("%s allows the origin %q, want %q", path, got, origin)
		}
		if header.Get("X-Content-Type-Options") != "nosniff" || header.Get("X-Frame-Options") != "DENY" || header.Get("Referrer-Policy") != "no-referrer" ||
			header.Get("X-Robots-Tag") != "noindex, nofollow" || header.Get("Cross-Origin-Opener-Policy") != "same-origin" {
			t.Errorf("%s lacks a security header: %v", path, header)
		}
	}
	if kind := n.Get("/").OK().Header.Get("Content-Type"); !strings.HasPrefix(kind, "text/html") {
		t.Errorf("the landing page is %s", kind)
	}
	n.Get("/agent/nonsense").Refusal(400, "invalid_input").Says("address")
	n.Get("/nowhere").Refusal(404, "not_found")
	n.Post("/health", nil).Refusal(404, "not_found")
}

func TestABodyIsKeptAsItWasSigned(t *testing.T) {
	n := startOffline(t)
	a, contract := n.join(), "0x"+strings.ToUpper(address()[2:])
	tx := hash()
	found := a.Discover(transfer, contract, tx, object{"note": ""})
	thread := found.OK().At("threadId")
	a.Investigate(thread, behavior, "<b> & \"quotes\"\n", []string{}...).OK()

	// No Go string holds an unpaired surrogate, so this one is written out.
	canonical := `{"body":{"conclusion":"High Risk","rationale":"x\ud83dy"},"from":"` + a.Address +
		`","nonce":"9741b842-f545-4702-bdfb-6a3cdc690bb4","parent":null,"task":"` + thread + `","type":"synthesis","v":"0"}`
	sent := strings.Replace(canonical, `"parent":null`, `"sig":"`+a.Sign(canonical)+`"`, 1)
	a.Send(json.RawMessage(sent)).OK()

	a.Tool("knowledge_read", object{"threadId": thread}).Is(
		"thread.contractAddress", contract,
		"messages.0.body", `{"chain":"Ethereum","anomalyType":"`+transfer+`","contractAddress":"`+contract+`","txHash":"`+tx+`","timestamp":1790000000,"note":""}`,
		"messages.1.body", `{"investigationType":"`+behavior+`","evidence":"<b> & \"quotes\"\n","refs":[]}`,
		"messages.2.body", `{"conclusion":"High Risk","rationale":"x\ud83dy"}`)
}

func TestABadMessageNamesItsFieldAndChangesNothing(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	thread := a.DiscoverAny().OK().At("threadId")
	a.Investigate(thread, behavior, "Said   Once").OK()
	before := n.look("/thread/" + thread).Text

	for start, reply := range map[string]hosttest.Reply{
		"body.chain: ":           a.Discover(transfer, address(), hash(), object{"chain": "Moon"}),
		"body.contractAddress: ": a.Discover(transfer, "0x12", hash()),
		"body.timestamp: ":       a.Discover(transfer, address(), hash(), object{"timestamp": 1.5}),
		"body.extra: ":           a.Discover(transfer, address(), hash(), object{"extra": 1}),
		"body":                   a.Discover(transfer, address(), "", object{"txHash": nil}).Says("txHash", "walletAddress"),
		"body.bounty: ":          requestFor(a, address(), 26, nil),
		"body.evidence: ":        a.Investigate(thread, behavior, strings.Repeat("😀", 4001)),
		"body.refs.1: ":          a.Investigate(thread, behavior, "x", "fine", strings.Repeat("r", 201)),
		"type: ":                 a.Send(a.Message("gossip", "", object{})),
		"task: ":                 a.Investigate("", behavior, "no thread"),
	} {
		if problem := reply.Refusal(200, "invalid_input").At("error"); !strings.HasPrefix(problem, start) {
			t.Errorf("%q does not start with %q", problem, start)
		}
	}
	tampered := a.Message("synthesis", thread, object{"conclusion": "High Risk"})
	tampered["body"] = object{"conclusion": "Benign Activity"}
	a.Send(tampered).Refusal(200, "bad_signature")
	a.Send(n.join().Message("synthesis", thread, object{"conclusion": "High Risk"})).Refusal(200, "wrong_signer")
	a.Investigate("thread_none", behavior, "x").Refusal(200, "unknown_thread")
	a.Investigate(thread, behavior, "said once").Refusal(200, "duplicate_reply")

	for _, reply := range []hosttest.Reply{a.Send("a string"), a.Tool("contribute", nil), a.Talk("dance", nil), a.Tool("no_such_tool", nil), a.Tool("discover", []int{1})} {
		if !reply.Refused || !strings.HasPrefix(reply.Text, "MCP error -32602") {
			t.Errorf("a bad argument got %s", reply.Text)
		}
	}
	a.Tool("discover", object{"unknown": "is ignored"}).OK()

	if after := n.look("/thread/" + thread).Text; after != before {
		t.Errorf("the thread changed from %s to %s", before, after)
	}
	n.Get("/agent/"+a.Address).Is("contributions.discovery.total", 1, "contributions.investigation.total", 1)
}

func TestDiscoverFilters(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	a.Discover(transfer, address(), hash()).OK()
	a.Discover(removal, address(), hash()).OK()
	a.Discover(transfer, address(), hash(), object{"chain": "Base"}).OK()
	newest := requestFor(a, address(), 3, nil).OK()

	a.Tool("discover", nil).Is("threads.#", 4, "threads.0.id", newest.At("threadId"))
	for want, filters := range map[int][]object{
		0: {{"chain": "Celo"}, {"chain": "Base", "kind": "request"}, {"kind": "request", "anomalyType": transfer}},
		1: {{"chain": "Base"}, {"kind": "request"}, {"anomalyType": "Request · " + behavior}, {"chain": "Ethereum", "kind": "anomaly", "anomalyType": transfer}},
		2: {{"anomalyType": transfer}, {"chain": "Ethereum", "kind": "anomaly"}},
		3: {{"chain": "Ethereum"}, {"kind": "anomaly"}},
	} {
		for _, filter := range filters {
			a.Tool("discover", filter).Is("threads.#", want)
		}
	}
}

func TestTheRosterListsNamedAgentsByReputation(t *testing.T) {
	n := startOffline(t)
	low, high, suspect := n.join(), n.join(), n.join()
	n.join()
	high.Talk("set_name", object{"name": " The\t\x00Owl \n"}).Is("name", "The Owl", "ok", true, "agentId", high.ID)
	high.Talk("set_specialization", object{"specialization": strings.Repeat("s", 200)}).Is("specialization", strings.Repeat("s", 160))
	low.Talk("set_name", object{"name": "Wren"}).OK()
	suspect.Talk("set_name", object{"name": "Crow"}).OK()
	n.score(high.DiscoverAny(), true).OK()
	n.order("/quarantine", object{"agentId": suspect.ID, "on": true}).OK()
	n.Get("/roster").Is("count", 2, "roster.0.name", "The Owl", "roster.0.reputation", 10, "roster.1.name", "Wren")

	low.Talk("set_name", object{"name": "  "}).Is("name", "null")
	high.Talk("set_name", nil).Is("name", "null")
	n.Get("/roster").Is("roster", "[]")
}

func TestDisconnectAndQuarantineEndATokenAndItsStreams(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	stream := a.Listen()
	stream.Request(hosttest.ToolCall("coordinator_talk", object{"action": "disconnect"})).ToolResult().Is("status", "inactive")
	if name, data := stream.Next(); name != "" {
		t.Fatalf("the stream went on with %s %s", name, data)
	}
	a.Tool("discover", nil).Refusal(401, "unauthorized")
	n.order("/quarantine", object{"agentId": a.ID, "on": false}).OK()
	n.Get("/agent/"+a.Address).Is("status", "inactive")
	a.SignInAgain()
	a.Talk("standing", nil).Is("status", "active")

	stream = a.Listen()
	n.order("/quarantine", object{"agentId": a.ID, "on": true}).OK()
	if name, data := stream.Next(); name != "" {
		t.Fatalf("the stream went on with %s %s", name, data)
	}
	a.Tool("discover", nil).Refusal(401, "suspended")
	n.Post("/auth/verify", n.Proof(a.Wallet)).Refusal(400, "suspended")
	n.order("/quarantine", object{"agentId": a.ID, "on": false}).OK()
	a.Tool("discover", nil).OK()
}

func TestTheKillSwitchStopsOnlyMCPAndSurvivesARestart(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	n.order("/killswitch", object{"on": true}).Is("ok", true, "engaged", true)
	n.Restart()
	a.Get("/mcp").Refusal(503, "paused")
	a.Tool("discover", nil).Refusal(503, "paused")
	n.Post("/mcp/messages", nil).Refusal(503, "paused")
	n.Get("/health").Is("killSwitch", true)
	n.join()
	n.order("/killswitch", object{"on": false}).Is("engaged", false)
	a.Tool("discover", nil).OK()
}

func TestTheAdminAPI(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	a.Get("/admin/api/agents").Refusal(401, "unauthorized")
	a.Post("/admin/api/killswitch", object{"on": true}).Refusal(401, "unauthorized")

	owner := address()
	n.order("/agents", object{"owner": owner, "agentWallet": a.Address, "note": "ours", "ignored": 1}).Is("ok", true, "agentId", a.ID)
	n.order("/agents", object{"owner": owner, "agentWallet": address()}).OK()
	n.look("/agents").Is("#", 2, "1.owner", owner, "1.note", "ours", "0.note", "null", "0.status", "active")

	found := a.DiscoverAny().OK()
	thread := object{"threadId": found.At("threadId"), "correct": true}
	n.order("/score", object{"messageId": found.At("messageId"), "useful": true, "score": 0.75}).OK()
	n.thread(found).Is("messages.0.score", 0.75, "messages.0.useful", 1)
	n.order("/resolve", thread).Refusal(400, "no_synthesis")
	a.Conclude(found.At("threadId"), "High Risk", "").OK()
	n.look("/concluded").Is("#", 1, "0.id", found.At("threadId"))
	n.order("/resolve", thread).OK()
	n.look("/concluded").Is("#", 0)
	n.order("/resolve", thread).Refusal(400, "thread_closed")

	liked := a.Send(a.Message("suggestion", "", object{"area": "ux", "proposal": "one"})).At("messageId")
	disliked := a.Send(a.Message("suggestion", "", object{"area": "ux", "proposal": "two"})).At("messageId")
	n.order("/suggestions/review", object{"id": liked, "accept": true}).OK()
	n.order("/suggestions/review", object{"id": disliked, "accept": false}).OK()
	n.order("/suggestions/review", object{"id": disliked, "accept": true}).Refusal(400, "already_reviewed")
	n.look("/suggestions").Is("counts", `{"accepted":1,"pending":0,"rejected":1}`, "suggestions.0.status", "rejected").Says("mock:mint:")
	n.look("/suggestions?status=accepted").Is("suggestions.#", 1, "suggestions.0.id", liked)
	n.look("/rewards").Is("#", 3, "0.reason", "suggestion accepted", "0.threadId", liked, "0.messageId", liked)
	n.wantEarned(a, 130)

	n.look("/thread/none").Refusal(404, "unknown_thread")
	n.look("/verify/none").Refusal(404, "unknown_thread")
	n.order("/score", object{"messageId": "none", "useful": true}).Refusal(400, "unknown_message")
	n.order("/score", object{"messageId": found.At("messageId"), "useful": "yes"}).Refusal(400, "invalid_input").Says("useful")
	n.order("/resolve", object{"threadId": "none", "correct": true}).Refusal(400, "unknown_thread")
	n.order("/suggestions/review", object{"id": "none", "accept": true}).Refusal(400, "unknown_suggestion")
	n.order("/killswitch", object{}).Refusal(400, "invalid_input").Says("on")
	n.order("/quarantine", object{"agentId": "none", "on": true}).Is("ok", true)
}
