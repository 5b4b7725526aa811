slot: "pangle/detector"
