package engine

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// blinding keeps who funded a wallet from plugins and the journal. Its key is in no
// export, so that nobody can test a guess. A replay fetches nothing, and so blinds nothing twice.
type blinding struct {
	Facts
	key []byte
}

func (b blinding) Fetch(ctx context.Context, query abi.FactQuery) abi.FactAnswer {
	answer := b.Facts.Fetch(ctx, query)
	if query.Kind != abi.FactChainFunder || answer.State != abi.FactPresent {
		return answer
	}
	var about abi.ChainQuery
	var funder abi.Funder
	if wire.Unmarshal(query.Args, &about) != nil || wire.Unmarshal(answer.Value, &funder) != nil {
		return abi.FactAnswer{State: abi.FactUnavailable, Reason: abi.ReasonMalformed}
	}
	answer.Value = wire.Marshal(b.blind(funder.Source, about.Except))
	return answer
}

func (b blinding) blind(funder string, except []string) abi.Funder {
	if slices.ContainsFunc(except, func(listed string) bool { return strings.EqualFold(listed, funder) }) {
		return abi.Funder{Excepted: true}
	}
	return abi.Funder{Source: fmt.Sprintf("%.16x", keyedHash(b.key, funder))}
}

func keyedHash(key []byte, text string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}
