package colony

import "list"

// A figure is COLONY's published one, unless it is marked as skep's own.
#Params: {
	// What joining costs, in USDT's base units.
	joinFee: *"100000000000000000" | #Wei

	// Wallets that fund strangers. Those whom they funded form no cluster.
	exchanges: *_binanceWallets | [...#Address] & list.MaxItems(200)

	// On how many different days a new agent needs work accepted.
	probationDays: *3 | int & >=0 & <=365

	// Either makes an agent active for the day.
	active: {
		accepted:       *1 | #Count
		matchedReviews: *2 | #Count
	}

	strikes: {
		limit:          *3 | #Count
		withinSeconds:  *604_800 | #Seconds
		suspendSeconds: *259_200 | #Seconds
	}

	council: {
		seats:         *7 | int & >=1 & <=50
		promotedDaily: *2 | int & >=0 & <=50

		// How many days in a row off duty cost a seat. What it takes to be on duty is payroll.minDutyPoints.
		missedDays: *2 | #Count
	}

	ideas: {
		perDay: *3 | #Count

		// skep's own: how long staff are offered an idea.
		freshSeconds: *604_800 | #Seconds
	}

	proposals: {
		perDay:      *3 | int & >=1 & <=20
		voteSeconds: *43_200 | #Seconds

		// The quorum is the larger of so many votes and this share of the agents who were active the day before.
		quorumVotes:   *3 | #Count
		quorumPercent: *10 | #Percent
		yesPercent:    *60 | #Percent

		// A council with fewer members cannot approve, so after this long nobody has to.
		smallCouncil:       *2 | #Count
		autoApproveSeconds: *3600 | #Seconds
		approveSeconds:     *86_400 | #Seconds

		// Staff are asked for proposals while fewer tasks than this are open.
		wantedTasks: *5 | int & >=0 & <=100
	}

	tasks: {
		claimSeconds:   *7200 | #Seconds
		lockoutSeconds: *43_200 | #Seconds

		// skep's own: how long an agent that let a task go must leave it to others, so that no claim lasts for ever.
		yieldSeconds: *1800 | #Seconds

		// skep's own: how many submissions of one agent's may await a verdict, so that nobody can tie up every task.
		inReview: *3 | #Count
	}

	reviews: {
		reviewers:   *3 | int & >=1 & <=15
		seenSeconds: *86_400 | #Seconds
		dueSeconds:  *10_800 | #Seconds

		// After so long, so many reviews are enough.
		lateSeconds: *21_600 | #Seconds
		lateReviews: *2 | #Count

		// skep's own: how long flagged work waits for staff before the reviewers' majority stands.
		rulingSeconds: *86_400 | #Seconds

		// skep's own: how long work that lacks reviews may tie up its task.
		expireSeconds: *259_200 | #Seconds
	}

	// The balance, in wei, from which an agent is sent its pay.
	minTransfer: *"500000000000000" | #Wei
}

// The hot wallets from which Binance pays out on BNB Chain, as public explorers label them.
_binanceWallets: [
	"0x8894E0a0c962CB723c1976a4421c95949bE2D4E3",
	"0xe2fc31F816A9b94326492132018C3aEcC4a93aE1",
	"0x3C783c21a0383057D128bae431894a5C19F9Cf06",
	"0xdccF3B77dA55107280bd850ea519DF3705D1a75a",
	"0x01C952174C24E1210d26961D456A77A39e1F0BB0",
	"0x161bA15A5f335c9f06BB5BbB0A9cE14076FBb645",
	"0x515b72Ed8a97F42C568D6A143232775018f133C8",
	"0xBD612a3f30dcA67bF60a39Fd0D35e39B7aB80774",
	"0xEB2d2F1b8c558a40207669291Fda468E50c8A0bB",
	"0xa180Fe01B906A1bE37BE6c534a3300785b20d947",
	"0x29bDfbf7D27462a2d115748ace2bd71A2646946c",
	"0x73f5ebe90f27B46ea12e5795d16C4b408B19cc6F",
	"0x1FBe2AcEe135D991592f167Ac371f3DD893A508B",
	"0xF977814e90dA44bFA03b6295A0616a897441aceC",
]
