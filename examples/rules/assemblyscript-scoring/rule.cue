slot: "pangle/scoring"
wasm: "scoring.wasm"
