package main

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/skephost/skep/plugins/ergo/jstext"
	"github.com/skephost/skep/plugins/ergo/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// schema has a test for each field of an object. All are required, and there are no others.
type schema map[string]fits

type fits func(value any) bool

const maxExpiryBlocks = 10_080

var profileSchema = schema{
	"type":                              oneOf(profileType),
	"version":                           oneOf("v0"),
	"agent_id":                          text(length(3, 96)),
	"network":                           oneOf("testnet", "mainnet-disabled"),
	"daily_spend_cap":                   text(isDecimal),
	"per_action_spend_cap":              text(isDecimal),
	"max_fee":                           text(isDecimal),
	"requires_human_confirmation_above": text(isDecimal),
	"allowed_recipients":                setOf(text(length(8, 256))),
	"allowed_reserves":                  setOf(text(length(8, 256))),
	"allowed_actions":                   setOf(oneOf(actions...)),
	"expiry_height_limit":               isBlockCount,
	"receipt_retention":                 isRetention,
}

// An action's texts get signed as they are, so none may be other than the trimmed one that the rows checked.
var actionSchema = schema{
	"network":             oneOf("testnet"),
	"action":              oneOf(actions...),
	"amount":              text(isDecimal),
	"spent_today":         text(isDecimal),
	"fee":                 text(isDecimal),
	"recipient":           text(isTrimmed),
	"reserve":             text(isTrimmed),
	"expiry_height_delta": isBlockCount,
	"task_hash":           text(isTaskHash),
	"human_confirmed":     isBool,
	"receipt_expected":    isBool,
}

func (s schema) brokenBy(f fields) (names []string) {
	for name, fits := range s {
		if !fits(f[name]) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// unknownIn lists keys in the order given, and else sorted.
func (s schema) unknownIn(f fields, order []string) []string {
	unknown := slices.DeleteFunc(slices.Collect(maps.Keys(f)), func(name string) bool { return s[name] != nil })
	if len(unknown) < 2 {
		return unknown
	}
	place := map[string]int{}
	for i, name := range slices.Backward(order) {
		place[name] = i
	}
	slices.SortFunc(unknown, func(a, b string) int { return cmp.Or(place[a]-place[b], cmp.Compare(a, b)) })
	return unknown
}

func text(holds func(string) bool) fits {
	return func(value any) bool {
		text, isText := value.(string)
		return isText && holds(text)
	}
}

func oneOf(choices ...string) fits {
	return text(func(choice string) bool { return slices.Contains(choices, choice) })
}

func length(least, most int) func(string) bool {
	return func(text string) bool {
		n := utf8.RuneCountInString(text)
		return least <= n && n <= most
	}
}

func isDecimal(text string) bool {
	_, readable := sdk.ParseTokens(text, slots.Decimals)
	return readable
}

func isTrimmed(text string) bool { return text == jstext.Trim(text) }

func isBool(value any) bool { return value == true || value == false }

func isBlockCount(value any) bool {
	n, _ := integer(value)
	return 1 <= n && n <= maxExpiryBlocks
}

func isRetention(value any) bool {
	retention := object(value)
	return len(retention) == 2 && retention.flag("required") && oneOf(retentionModes...)(retention["mode"])
}

// setOf is for lists of strings.
func setOf(itemFits fits) fits {
	return func(value any) bool {
		items, _ := value.([]any)
		return len(items) > 0 && !slices.ContainsFunc(items, func(item any) bool { return !itemFits(item) }) &&
			slots.Distinct(sdk.Each(items, func(item any) string { return item.(string) }))
	}
}
