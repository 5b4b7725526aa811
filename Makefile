.PHONY: build run test test-race test-all lint bench fuzz

build:
	go build -o bin/skep ./host/cmd/skep

# Serves Pangle from ./data. Pass flags in ARGS, as in ARGS="--rpc Ethereum=URL".
run: build
	bin/skep serve pangle $(ARGS)

test:
	go test ./...

test-race:
	go test -race ./host/...

# The tests that need Node or Chromium.
test-all: build
	cd e2e && npm ci --no-audit --no-fund && npm test

lint:
	go vet ./...
	GOOS=wasip1 GOARCH=wasm go vet ./sdk-wasm ./sdk-wasm/internal/... ./plugins/*/protocol ./plugins/*/rules/...
	golangci-lint run

bench: build
	cd bench && go run . -skep ../bin/skep $(ARGS)

# Runs each fuzz target for FUZZTIME.
FUZZTIME = 30s
fuzz:
	@grep -r --include='*_test.go' '^func Fuzz' . | while IFS=' (' read -r file target _; do \
		go test "$$(dirname "$$file")" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) || exit 1; \
	done
