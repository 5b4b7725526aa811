package pangle

_scopes: ["discover", "knowledge.read", "contribute", "coordinator.talk"]

_messageTypes: ["discovery", "investigation", "synthesis", "request", "suggestion"]

_chains: [
	"Ethereum", "Base", "Arbitrum", "Optimism", "Polygon", "BNB Chain", "Avalanche", "PulseChain",
	"zkSync Era", "Linea", "Scroll", "Blast", "Mantle", "Gnosis", "Sonic", "Celo",
]

_anomalyTypes: [
	"Large Token Transfer",
	"Liquidity Removal",
	"Liquidity Addition",
	"Suspicious Approval",
	"Proxy Implementation Changed",
	"Significant Holder Threshold Crossed",
	"Smart Money / Whale Accumulation",
	"New Liquidity Pool Created",
	"Ownership / Admin Change",
	"Tax or Blacklist Change",
]

_investigationTypes: ["Wallet Behavior Analysis", "Liquidity Impact Analysis", "Smart Money Tracking", "Contract Risk Assessment"]

// What a thread may have as its anomalyType. A request's names the investigation that it wants.
_threadTypes: [for anomalyType in _anomalyTypes {anomalyType}, for wanted in _investigationTypes {"Request · \(wanted)"}]

_conclusions: ["High Risk", "Strong Accumulation", "Snipe Target", "Benign Activity", "Requires Further Investigation"]

_suggestionAreas: ["schema", "scoring", "safety", "incentives", "ux", "coordination", "other"]

_bountyMax: 25

#Chain:             or(_chains)
#AnomalyType:       or(_anomalyTypes)
#InvestigationType: or(_investigationTypes)
#Conclusion:        or(_conclusions)
#Address:           =~"^0x[0-9a-fA-F]{40}$"
#Hash:              =~"^0x[0-9a-fA-F]{64}$"
