package main

import (
	"math/big"
	"time"

	"github.com/skephost/skep/plugins/ergo/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

const (
	testnet       = "testnet"
	secondsPerDay = 24 * 60 * 60
)

// Moment is in Unix seconds, and is written as ISO 8601.
type Moment int64

func now(c *sdk.Call) Moment { return Moment(c.Now.Unix()) }

func (m Moment) time() time.Time { return time.Unix(int64(m), 0).UTC() }
func (m Moment) day() int64      { return int64(m) / secondsPerDay }

func (m Moment) AppendText(text []byte) ([]byte, error) { return m.time().AppendText(text) }

func (m *Moment) UnmarshalText(text []byte) error {
	var t time.Time
	err := t.UnmarshalText(text)
	*m = Moment(t.Unix())
	return err
}

// nanoERG reads a decimal that has passed a schema.
func nanoERG(erg string) sdk.Amount {
	amount, _ := sdk.ParseTokens(erg, slots.Decimals)
	return amount
}

func inERG(nanoERG sdk.Amount) string { return nanoERG.InTokens(slots.Decimals) }

func amountOf(nanoERG uint64) sdk.Amount { return sdk.Units(new(big.Int).SetUint64(nanoERG)) }
