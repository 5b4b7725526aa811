.PHONY: build run test test-race test-all test-month test-trails lint contracts node-modules dist bench fuzz

build:
	go build -o bin/skep ./host/cmd/skep

# Serves Pangle from ./data. Pass flags in ARGS, as in ARGS="--rpc Ethereum=URL".
run: build
	bin/skep serve pangle $(ARGS)

# Compiling is most of what a check costs, so all of them use the same flags and share what is compiled.
CHECKS = test test-race test-all test-month test-trails lint
QUICK_COMPILE = -dwarf=false -d=gcstart=512
# The test chain links Pebble and never runs it.
UNUSED_CODE = '-gcflags=github.com/cockroachdb/pebble/...=$(QUICK_COMPILE) -N -l'
# A test binary may not know its wazero's version, and could then not share native code with the command.
WAZERO = $(shell awk '$$1 == "github.com/tetratelabs/wazero" { print $$2 }' go.mod)
SHARE_NATIVE_CODE = -X github.com/tetratelabs/wazero/internal/version.version=$(WAZERO) -X github.com/skephost/skep/host/internal/sandbox.linkedWazero=$(WAZERO)
CHECK_FLAGS := $(shell go env GOFLAGS) '-gcflags=all=$(QUICK_COMPILE)' $(UNUSED_CODE) '-ldflags=-s -w $(SHARE_NATIVE_CODE)'
$(CHECKS): export GOFLAGS = $(CHECK_FLAGS)
$(CHECKS): export GOGC = 400
# With cgo the test chain brings a minute of C that it never runs. test-race and test-all check the build with cgo.
test test-month test-trails lint: export CGO_ENABLED = 0
test-race: export CGO_CFLAGS = -O0

# Go as skep runs it to build a module.
FOR_WASM = GOOS=wasip1 GOARCH=wasm CGO_ENABLED=0 GOFLAGS='-trimpath -buildvcs=false'

# Vetting is left to lint: on a cold cache it would go through every dependency.
# Many tests mostly wait, for a block or a timer, so more run at once than there are cores.
GO_TEST = go test -vet=off -parallel $(shell echo $$((2 * $$(getconf _NPROCESSORS_ONLN))))

# The SDK is compiled first, or tests that start together would each do it.
# The longest packages lead, so that no core idles at the end.
test:
	$(FOR_WASM) go build ./sdk-wasm
	$(GO_TEST) ./host/cmd/skep ./host ./...

# Under the race detector a host takes ten times as long to start, so of package host this runs a test
# or two for each of its goroutines' jobs. RACE_TESTS=. runs them all, in about ten minutes.
RACE_TESTS = Misbehaving|OffTheWriter|TimersFire|BothTransports|LegacySSE|FormerOwner|EachWayOfPaying|ManyTransactions|APauseHoldsEffects|AStuckTransaction|ANodeThatLags|AWatcherStops|ASwitchFailsNoCall|NobodySeesAMigration|MovesWatchers|SubscribersHear|CommitsMake|Services$$
test-race:
	$(GO_TEST) -race -timeout 15m -run '$(RACE_TESTS)' ./host
	$(GO_TEST) -race -run 'Serve|AKillLoses|Dev' ./host/cmd/...
	$(GO_TEST) -race $$(go list ./host/internal/... | grep -Ev '/(schema|scaffold|scenario|workshop|policy|report)$$')

ASSEMBLYSCRIPT_RULE = examples/rules/assemblyscript-scoring
ERGO_AGENT = examples/ergo

# The tests that need Node, Chromium or anvil, and the benchmark's own.
test-all: build e2e/node_modules $(ASSEMBLYSCRIPT_RULE)/node_modules $(ERGO_AGENT)/node_modules
	CGO_ENABLED=0 go build -o bin/skep-nocgo ./host/cmd/skep
	go build -o bin/pheromone-agent ./examples/pheromone/agent
	cd e2e && npm test
	cd $(ERGO_AGENT) && npm test
	cd bench && go test -vet=off ./...

# COLONY with 200 agents for 30 days, on a chain. `make test` plays a week of 30.
test-month:
	$(GO_TEST) ./host/cmd/skep -run TestAColonyLives -month -v

# 500 of Pheromone's trails at each level, against their contract and the grader. `make test` checks 2.
test-trails:
	$(GO_TEST) ./host/cmd/skep -run TestTrailsKeep -seeds 500 -timeout 30m -v

GUESTS = ./sdk-wasm ./sdk-wasm/internal/... ./plugins/*/protocol ./plugins/*/rules/* ./examples/starter/... ./examples/rules/sized-detector ./examples/rules/tapered-scoring ./examples/rules/root-payroll ./examples/pheromone/even-draw

# The linter's cache holds the paths of the checkout that filled it, and fails in any other.
lint: export GOLANGCI_LINT_CACHE = $(CURDIR)/bin/lint-cache
lint: node-modules
	go vet ./...
	golangci-lint run
	$(FOR_WASM) go vet $(GUESTS)
	$(FOR_WASM) golangci-lint run --tests=false $(GUESTS)
	cd bench && golangci-lint run
	cd e2e && npm run lint
	cd contracts && npm run lint && npm run check
	cd $(ASSEMBLYSCRIPT_RULE) && npm run lint
	cd $(ERGO_AGENT) && npm run lint

# Compiles the Solidity into the committed artefacts and Go bindings.
contracts: contracts/node_modules
	cd contracts && npm run generate

node-modules: e2e/node_modules contracts/node_modules $(ASSEMBLYSCRIPT_RULE)/node_modules $(ERGO_AGENT)/node_modules

%/node_modules: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund
	touch $@

# An archive for each platform, with the stock bundles beside the binary so that it needs no Go.
PLATFORMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
dist: build
	rm -rf dist
	for bundle in plugins/*/bundle.cue; do SKEP_CACHE=dist/cache bin/skep inspect $$(basename $$(dirname $$bundle)) >/dev/null || exit 1; done
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; name=skep-$$os-$${platform#*/}; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$${platform#*/} go build -trimpath -ldflags='-s -w' -o dist/$$name/ ./host/cmd/skep; \
		mkdir dist/$$name/bundles; cp dist/cache/stock/*.skep dist/$$name/bundles; chmod a+r dist/$$name/bundles/*; \
		cp -r README.md CHANGELOG.md docs dist/$$name; \
		tar -czf dist/$$name.tar.gz -C dist $$name; rm -r dist/$$name; \
	done
	rm -r dist/cache

bench: build
	cd bench && go run . -skep ../bin/skep $(ARGS)

# Runs each fuzz target for FUZZTIME.
FUZZTIME = 30s
fuzz:
	@grep -r --include='*_test.go' '^func Fuzz' . | while IFS=' (' read -r file target _; do \
		go test "$$(dirname "$$file")" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) || exit 1; \
	done
