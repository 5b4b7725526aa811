.PHONY: build run test test-race test-all test-month test-trails lint contracts bench fuzz

build:
	go build -o bin/skep ./host/cmd/skep

# Serves Pangle from ./data. Pass flags in ARGS, as in ARGS="--rpc Ethereum=URL".
run: build
	bin/skep serve pangle $(ARGS)

# Vetting is left to lint: on a cold cache it would go through every dependency.
test:
	go test -vet=off ./...

# Under the race detector a host takes ten times as long to start, so of package host this runs a test
# or two for each of its goroutines' jobs. RACE_TESTS=. runs them all, in about ten minutes.
RACE_TESTS = Misbehaving|OffTheWriter|TimersFire|BothTransports|LegacySSE|FormerOwner|EachWayOfPaying|ManyTransactions|APauseHoldsEffects|AStuckTransaction|ANodeThatLags|AWatcherStops|ASwitchFailsNoCall|NobodySeesAMigration|MovesWatchers|SubscribersHear|CommitsMake
test-race:
	go test -vet=off -race -timeout 15m -run '$(RACE_TESTS)' ./host
	go test -vet=off -race -run 'Serve|AKillLoses|Dev' ./host/cmd/...
	go test -vet=off -race $$(go list ./host/internal/... | grep -Ev '/(schema|scaffold|scenario|workshop|policy|report)$$')

ASSEMBLYSCRIPT_RULE = examples/rules/assemblyscript-scoring
ERGO_AGENT = examples/ergo

# The tests that need Node, Chromium or anvil, and the benchmark's own.
test-all: build e2e/node_modules $(ASSEMBLYSCRIPT_RULE)/node_modules $(ERGO_AGENT)/node_modules
	CGO_ENABLED=0 go build -o bin/skep-nocgo ./host/cmd/skep
	go build -o bin/pheromone-agent ./examples/pheromone/agent
	cd e2e && npm test
	cd $(ERGO_AGENT) && npm test
	cd bench && go test ./...

# COLONY with 200 agents for 30 days, on a chain. `make test` plays a week of 30.
test-month:
	go test -vet=off ./host/cmd/skep -run TestAColonyLives -month -v

# 500 of Pheromone's trails at each level, against their contract and the grader. `make test` checks 2.
test-trails:
	go test -vet=off ./host/cmd/skep -run TestTrailsKeep -seeds 500 -timeout 30m -v

GUESTS = ./sdk-wasm ./sdk-wasm/internal/... ./plugins/*/protocol ./plugins/*/rules/* ./examples/starter/... ./examples/rules/sized-detector ./examples/rules/tapered-scoring ./examples/rules/root-payroll ./examples/pheromone/even-draw

# The linter's cache holds the paths of the checkout that filled it, and fails in any other.
lint: export GOLANGCI_LINT_CACHE = $(CURDIR)/bin/lint-cache
lint: e2e/node_modules contracts/node_modules $(ASSEMBLYSCRIPT_RULE)/node_modules $(ERGO_AGENT)/node_modules
	go vet ./...
	GOOS=wasip1 GOARCH=wasm go vet $(GUESTS)
	golangci-lint run
	GOOS=wasip1 GOARCH=wasm golangci-lint run --tests=false $(GUESTS)
	cd bench && go vet ./... && golangci-lint run
	cd e2e && npm run lint
	cd contracts && npm run lint && npm run check
	cd $(ASSEMBLYSCRIPT_RULE) && npm run lint
	cd $(ERGO_AGENT) && npm run lint

# Compiles the Solidity into the committed artefacts and Go bindings.
contracts: contracts/node_modules
	cd contracts && npm run generate

%/node_modules: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund
	touch $@

bench: build
	cd bench && go run . -skep ../bin/skep $(ARGS)

# Runs each fuzz target for FUZZTIME.
FUZZTIME = 30s
fuzz:
	@grep -r --include='*_test.go' '^func Fuzz' . | while IFS=' (' read -r file target _; do \
		go test "$$(dirname "$$file")" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) || exit 1; \
	done
