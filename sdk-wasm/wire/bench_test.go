package wire_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/skephost/skep/sdk-wasm/wire"
)

type message struct {
	V      string  `json:"v"`
	From   string  `json:"from"`
	Nonce  string  `json:"nonce"`
	Type   string  `json:"type"`
	Task   *string `json:"task,omitempty"`
	Parent string  `json:"parent,omitempty"`
	Body   struct {
		Chain     string   `json:"chain"`
		Contract  string   `json:"contractAddress"`
		Tx        string   `json:"txHash"`
		Timestamp int64    `json:"timestamp"`
		Urgent    bool     `json:"urgent"`
		Note      string   `json:"note,omitempty"`
		Refs      []string `json:"refs"`
	} `json:"body"`
	Sig string `json:"sig"`
}

// sample is about 600 bytes long.
var sample = []byte(`{"v":"0","from":"0x` + strings.Repeat("a1", 20) +
	`","nonce":"1b4e28ba-2fa1-11d2-883f-0016d3cca427","type":"discovery","body":{"chain":"Ethereum",` +
	`"contractAddress":"0x` + strings.Repeat("b2", 20) + `","txHash":"0x` + strings.Repeat("c3", 32) +
	`","timestamp":1767225600,"urgent":true,"note":"Most of the pool left in one block, just after the owner changed.",` +
	`"refs":["thread-17","thread-204"]},"sig":"0x` + strings.Repeat("d4", 65) + `"}`)

func TestSampleRoundTrips(t *testing.T) {
	var m message
	if err := wire.Unmarshal(sample, &m); err != nil {
		t.Fatal(err)
	}
	if got := wire.Marshal(m); string(got) != string(sample) {
		t.Errorf("got  %s\nwant %s", got, sample)
	}
}

func BenchmarkRoundTrip(b *testing.B) {
	codec := wire.For[message]()
	out := make([]byte, 0, 1024)
	run := func(name string, roundTrip func(*message) error) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(sample)))
			b.ReportAllocs()
			for b.Loop() {
				if err := roundTrip(new(message)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("codec", func(m *message) error {
		err := codec.Decode(sample, m)
		out = codec.Append(out[:0], m)
		return err
	})
	run("tree", func(*message) error {
		tree, err := wire.Parse(sample)
		out = wire.AppendValue(out[:0], tree)
		return err
	})
	run("encoding-json", func(m *message) error {
		if err := json.Unmarshal(sample, m); err != nil {
			return err
		}
		_, err := json.Marshal(m)
		return err
	})
}
