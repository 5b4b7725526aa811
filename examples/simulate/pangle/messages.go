package pangle

type object = map[string]any

var (
	analyses    = []string{"Wallet Behavior Analysis", "Liquidity Impact Analysis", "Smart Money Tracking", "Contract Risk Assessment"}
	conclusions = []string{"High Risk", "Strong Accumulation", "Benign Activity", "Requires Further Investigation"}
)

const (
	largeTransfer = "Large Token Transfer"
	highRisk      = "High Risk"
	topBounty     = 25
)

// thread has no id if the message that was to open it was refused.
type thread struct {
	id    string
	about token
}

func (p *population) discover(wallet string, t token, anomaly, tx string) thread {
	body := object{"chain": t.chain, "anomalyType": anomaly, "contractAddress": t.address, "txHash": tx, "timestamp": p.Now().Unix()}
	return thread{p.contribute(wallet, object{"type": "discovery", "body": body}), t}
}

func (p *population) request(wallet string, t token, analysis string, bounty int) thread {
	body := object{"chain": t.chain, "requestType": analysis, "contractAddress": t.address, "bounty": bounty}
	return thread{p.contribute(wallet, object{"type": "request", "body": body}), t}
}

func (p *population) investigate(wallet string, in thread, analysis, citedTx string) {
	p.reply(wallet, in, "investigation", object{"investigationType": analysis, "evidence": "The same holder moved more in " + citedTx})
}

func (p *population) conclude(wallet string, in thread, conclusion string) {
	p.reply(wallet, in, "synthesis", object{"conclusion": conclusion})
}

func (p *population) reply(wallet string, in thread, kind string, body object) {
	if in.id != "" {
		p.contribute(wallet, object{"type": kind, "task": in.id, "body": body})
	}
}

func (p *population) contribute(wallet string, message object) (threadID string) {
	message["v"], message["nonce"] = "0", p.UUID()
	if reply := p.Tool(wallet, "contribute", object{"message": message}); reply.Refused == "" {
		return reply.Text("threadId")
	}
	return ""
}
