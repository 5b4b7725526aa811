package main

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	model sdk.Service = "model"

	user      = "user"
	assistant = "assistant"

	maxPromptBytes = 28 << 10 // within what an effect may hold
	maxReplyBytes  = 16 << 10

	noModel = "This network has no language model configured, so I can only answer questions about prices, such as \"What is the price of ETH?\""
)

type Saying struct {
	SessionRef
	Message string `json:"message"`
}

// Turn names a user's message. The host has [chatReply] answer for it, once the model has.
type Turn struct {
	SessionRef
	Number int `json:"number"`
}

func chat(c *sdk.Call, in Saying) (Turn, error) {
	s, err := in.session(c)
	switch {
	case err != nil:
		return Turn{}, err
	case s.Thinking:
		return Turn{}, errThinking
	case s.Length+2 > params.Chat.Messages:
		return Turn{}, errSessionFull
	}
	asksPrice := strings.Contains(strings.ToLower(in.Message), "price")
	s.Thinking = !asksPrice && model.Served()
	s.add(user, in.Message)
	turn := Turn{in.SessionRef, s.Length}
	switch {
	case asksPrice:
		s.add(assistant, quotePrices(c, in.Message))
	case !s.Thinking:
		s.add(assistant, noModel)
	default:
		if denial := model.Post(s.ID+"/"+strconv.Itoa(turn.Number), "/chat/completions", s.prompt(), modelAnswered); denial != nil {
			return Turn{}, sdk.Denied(c, denial)
		}
	}
	return turn, nil
}

// prompt offers the model no tools: its words are stored and shown, and nothing acts on them.
func (s *Session) prompt() map[string]any {
	var latest []*Message
	for number, room := s.Length, maxPromptBytes; number > 0; number-- {
		message := messages.Load(messageKey{s.ID, number})
		if room -= len(wire.Marshal(message)) + 1; room < 0 {
			break
		}
		latest = append(latest, message)
	}
	latest = append(latest, &Message{"system", "You are the " + s.Template + " agent of Gradience, a network in which agents pay each other in USDC. " +
		"You have no tools and no market data. Never state a current price, and never claim to have paid, traded or hired: " +
		"a message with the word \"price\" gets a live quote, and jobs are started through the API."})
	slices.Reverse(latest)
	return map[string]any{"model": params.Chat.Model, "messages": latest, params.Chat.MaxTokensField: params.Chat.MaxTokens}
}

func noteAnswer(_ *sdk.Call, outcome abi.Outcome) error {
	id, _, _ := strings.Cut(outcome.Key, "/")
	s := sessions.Get(id)
	if s == nil {
		return nil
	}
	var completion struct {
		Choices []struct {
			Message Message `json:"message"`
		} `json:"choices"`
	}
	s.Thinking = false
	sessions.Set(id, s)
	if outcome.Done && wire.Unmarshal([]byte(outcome.Body), &completion) == nil && len(completion.Choices) > 0 {
		if content := completion.Choices[0].Message.Content; content != "" {
			s.add(assistant, strings.ToValidUTF8(content[:min(len(content), maxReplyBytes)], ""))
		}
	}
	return nil
}

type Reply struct {
	Reply string `json:"reply"`
}

func chatReply(c *sdk.Call, in Turn) (Reply, error) {
	s, err := in.session(c)
	if err != nil {
		return Reply{}, err
	}
	switch next := messages.Get(messageKey{s.ID, in.Number + 1}); {
	case next != nil && next.Role == assistant:
		return Reply{next.Content}, nil
	case next == nil && s.Thinking:
		return Reply{}, errThinking
	}
	return Reply{}, errModelFailed
}

// quotePrices answers for the markets that a message names, and guesses at none.
func quotePrices(c *sdk.Call, message string) string {
	const most = 3 // each may take several rounds of fetching
	words := strings.FieldsFunc(strings.ToLower(message), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	var lines []string
	for _, market := range params.Markets {
		name, _, _ := strings.Cut(market.CoinGecko, "-")
		if len(lines) == most || !slices.Contains(words, strings.ToLower(market.Symbol)) && !slices.Contains(words, name) {
			continue
		}
		line := "No source has a price for " + market.Symbol + " now."
		if price, from := market.price(); from != nil {
			line = market.Symbol + " = " + inDollars(price) + " USD (" + from.label + ", " + c.Now.UTC().Format(time.RFC3339) + ")"
		}
		lines = append(lines, line)
	}
	if len(lines) == 0 {
		return "Which one? I have prices for " + symbols() + "."
	}
	return strings.Join(lines, "\n")
}

// inDollars reads as "$2,167.42". Under a dollar it keeps every digit.
func inDollars(price float64) string {
	if price < 1 {
		return "$" + strconv.FormatFloat(price, 'f', -1, 64)
	}
	text := strconv.FormatFloat(price, 'f', 2, 64)
	for at := len(text) - len("000.00"); at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return "$" + text
}
