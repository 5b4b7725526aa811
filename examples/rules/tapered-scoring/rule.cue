slot: "pangle/scoring"
