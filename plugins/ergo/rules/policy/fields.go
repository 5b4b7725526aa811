package main

import (
	"math"
	"strconv"
	"strings"

	"github.com/skephost/skep/plugins/ergo/jstext"
	"github.com/skephost/skep/plugins/ergo/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// fields is a JSON object, read as leniently as the published rows read it. It is nil for anything else.
type fields map[string]any

func fieldsOf(text wire.Raw) fields {
	value, _ := wire.Parse(text) // only an absent one fails
	return object(value)
}

func object(value any) fields {
	found, _ := value.(map[string]any)
	return found
}

// text is trimmed, and empty for what is no string.
func (f fields) text(key string) string {
	text, _ := f[key].(string)
	return jstext.Trim(text)
}

func (f fields) flag(key string) bool { return f[key] == true }

// list has the strings that are not blank, untrimmed.
func (f fields) list(key string) (usable []string) {
	items, _ := f[key].([]any)
	for _, item := range items {
		if text, _ := item.(string); jstext.Trim(text) != "" {
			usable = append(usable, text)
		}
	}
	return usable
}

// nanoERG is 0 for what is not readable.
func (f fields) nanoERG(key string) (amount sdk.Amount, readable bool) {
	return sdk.ParseTokens(f.text(key), slots.Decimals)
}

// integer is a float, since 1e21 is an integer too. It counts blocks, never money.
func integer(value any) (n float64, readable bool) {
	text, _ := value.(wire.Number)
	if n, err := strconv.ParseFloat(string(text), 64); err == nil && n == math.Trunc(n) {
		return n, true
	}
	return 0, false
}

func isTaskHash(text string) bool {
	return len(text) >= 16 && strings.Trim(text, "0123456789abcdefABCDEF") == ""
}

func normalized(action fields) slots.Normalized {
	n := slots.Normalized{
		Network: orNull(action.text("network")), Action: orNull(action.text("action")),
		Amount: action.number("amount"), SpentToday: action.number("spent_today"), Fee: action.number("fee"),
		Recipient: orNull(action.text("recipient")), Reserve: orNull(action.text("reserve")), TaskHash: orNull(action.text("task_hash")),
		HumanConfirmed: action.flag("human_confirmed"), ReceiptExpected: action.flag("receipt_expected"),
	}
	if _, readable := integer(action["expiry_height_delta"]); readable {
		n.ExpiryHeightDelta = new(action["expiry_height_delta"].(wire.Number))
	}
	return n
}

func (f fields) number(key string) *wire.Number {
	if amount, readable := f.nanoERG(key); readable {
		return new(wire.Number(amount.InTokens(slots.Decimals)))
	}
	return nil
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
