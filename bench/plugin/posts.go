package plugin

import (
	"fmt"
	"strings"

	"github.com/skephost/skep/host/bench/plugin/forum"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const author = "0x00112233445566778899aabbccddeeff00112233"

// posts makes inputs of about 600 bytes. They share their keys, so nearly every get finds a record.
func posts(count int) [][]byte {
	const text = "The pool lost most of its liquidity in two transactions, both sent by the wallet that had deployed the token less than an hour before that."
	inputs := make([][]byte, count)
	for i := range inputs {
		inputs[i] = wire.Marshal(forum.Post{
			From:      author,
			Nonce:     fmt.Sprintf("%08x-0000-4000-8000-000000000000", i),
			Thread:    fmt.Sprintf("thread_%032x", i%16),
			Topic:     "Contract Risk Assessment",
			Chain:     []string{"Ethereum", "Base", "Polygon"}[i%3],
			Timestamp: 1_790_000_000 + int64(i),
			Text:      text,
			Refs:      []string{fmt.Sprintf("0x%064x", i)},
			Sig:       "0x" + strings.Repeat("5a", 65),
		})
	}
	return inputs
}
