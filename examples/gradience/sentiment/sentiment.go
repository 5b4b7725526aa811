// Package sentiment is a small agent: it tells whether a headline is bullish, by counting words.
package sentiment

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"unicode"

	"github.com/skephost/skep/examples/gradience"
)

// Service takes {"text": "…"}, and gives {"sentiment", "score"}.
var Service = gradience.Service{
	Name: "sentiment", Version: "1.0.0", Description: `Whether {"text": "…"} is bullish, bearish or neutral.`,
	Capabilities: []string{"sentiment_analysis"}, Fee: "0.002", Work: judge,
}

var weights = map[string]int{
	"rally": 1, "surge": 1, "gain": 1, "approval": 1, "inflow": 1,
	"crash": -1, "plunge": -1, "hack": -1, "ban": -1, "outflow": -1,
}

type verdict struct {
	Sentiment string `json:"sentiment"`
	Score     int    `json:"score"`
}

func judge(_ context.Context, task json.RawMessage) (any, error) {
	var headline struct{ Text string }
	if json.Unmarshal(task, &headline) != nil || headline.Text == "" {
		return nil, errors.New(`the task must be {"text": "…"}`)
	}
	v := verdict{Sentiment: "neutral"}
	for word := range strings.FieldsFuncSeq(strings.ToLower(headline.Text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		v.Score += weights[strings.TrimSuffix(word, "s")]
	}
	if v.Score > 0 {
		v.Sentiment = "bullish"
	} else if v.Score < 0 {
		v.Sentiment = "bearish"
	}
	return v, nil
}
