// Lets Gradience read prices, which it does from nowhere by default:
//
//	skep serve gradience --config examples/gradience.cue

networks: gradience: services: {
	binance: url: "https://api.binance.com"
	coingecko: {url: "https://api.coingecko.com", perSecond: 0.5}

	// For chat, any endpoint that is compatible with OpenAI's. The param chat.model names the model.
	// model: {url: "https://models.example/v1", headers: Authorization: {env: "MODEL_KEY", prefix: "Bearer "}}
}
