package main

import (
	"math"
	"slices"
	"strconv"
	"strings"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

type Market struct {
	Symbol    string `json:"symbol"`
	CoinGecko string `json:"coingecko"`
	Pool      *Pool  `json:"pool,omitempty"`
}

type Pool struct {
	Chain          sdk.Chain `json:"chain"`
	Address        string    `json:"address"`
	IsToken0       bool      `json:"isToken0"`
	Decimals       int       `json:"decimals"`
	DollarDecimals int       `json:"dollarDecimals"`
}

func symbols() string {
	return strings.Join(sdk.Each(params.Markets, func(m Market) string { return m.Symbol }), ", ")
}

func marketOf(symbol string) (Market, error) {
	for _, market := range params.Markets {
		if strings.EqualFold(market.Symbol, symbol) {
			return market, nil
		}
	}
	return Market{}, errNoMarket.Because(symbols())
}

const (
	binance   sdk.Service = "binance"
	coingecko sdk.Service = "coingecko"

	// A shorter history would leave out the indicators, and a longer one no longer moves them.
	fewestCloses = 35
	mostCloses   = 100
)

// A source gives 0, or no closes, unless it has a sound answer.
type source struct {
	name, label string
	price       func(Market) float64
	closes      func(Market) []float64 // hourly, oldest first
}

// Each is asked only if those before it have failed.
var sources = []source{
	{"binance", "Binance spot", binancePrice, binanceCloses},
	{"coingecko", "CoinGecko", coingeckoPrice, coingeckoCloses},
	{"uniswap", "Uniswap pool", poolPrice, func(Market) []float64 { return nil }},
}

func isPrice(dollars float64) bool { return dollars > 0 && dollars < 1e15 }

// price returns no source if none has one.
func (m Market) price() (float64, *source) {
	for _, from := range sources {
		if dollars := from.price(m); isPrice(dollars) {
			return dollars, &from
		}
	}
	return 0, nil
}

func (m Market) closes() []float64 {
	for _, from := range sources {
		if closes := from.closes(m); len(closes) >= fewestCloses && !slices.ContainsFunc(closes, func(c float64) bool { return !isPrice(c) }) {
			return closes[max(len(closes)-mostCloses, 0):]
		}
	}
	return nil
}

// fetch returns the zero value unless the service answers with JSON that fits.
func fetch[T any](from sdk.Service, path string) (none T) {
	var value T
	if response := from.Get(path).Get(); response != nil && wire.Unmarshal([]byte(response.Body), &value) == nil {
		return value
	}
	return none
}

// numberIn reads a number, or one in a string as Binance and the chain give them.
func numberIn(value any) float64 {
	number, _ := strconv.ParseFloat(strings.Trim(string(wire.Marshal(value)), `"`), 64)
	return number
}

// column takes one field of each row.
func column(rows [][]wire.Raw, field int) []float64 {
	return sdk.Each(rows, func(row []wire.Raw) float64 {
		if field >= len(row) {
			return 0
		}
		return numberIn(row[field])
	})
}

func binancePrice(m Market) float64 {
	return numberIn(fetch[map[string]any](binance, "/api/v3/ticker/price?symbol="+m.Symbol+"USDT")["price"])
}

func binanceCloses(m Market) []float64 {
	const closeField = 4
	return column(fetch[[][]wire.Raw](binance, "/api/v3/klines?symbol="+m.Symbol+"USDT&interval=1h&limit="+strconv.Itoa(mostCloses)), closeField)
}

func coingeckoPrice(m Market) float64 {
	return fetch[map[string]map[string]float64](coingecko, "/api/v3/simple/price?ids="+m.CoinGecko+"&vs_currencies=usd")[m.CoinGecko]["usd"]
}

// coingeckoCloses asks for four days, as a span of 2 to 90 comes by the hour.
func coingeckoCloses(m Market) []float64 {
	return column(fetch[struct {
		Prices [][]wire.Raw `json:"prices"`
	}](coingecko, "/api/v3/coins/"+m.CoinGecko+"/market_chart?vs_currency=usd&days=4").Prices, 1)
}

// poolPrice reads a confirmed block, so no loan within one transaction can bend it. An empty pool can stand at any price.
func poolPrice(m Market) float64 {
	pool := m.Pool
	if pool == nil {
		return 0
	}
	address := sdk.AddressOf(pool.Address)
	slot, liquidity := pool.Chain.Read(address, "slot0() returns (uint160, int24, uint16, uint16, uint16, uint32, bool)"), pool.Chain.Read(address, "liquidity() returns (uint128)")
	if slot.Get() == nil || liquidity.Get() == nil || numberIn(liquidity.Get().Results[0]) == 0 {
		return 0
	}
	root := math.Ldexp(numberIn(slot.Get().Results[0]), -96) // of token 1's base units for one of token 0's
	if !pool.IsToken0 {
		root = 1 / root
	}
	dollars := root * root * math.Pow10(pool.Decimals-pool.DollarDecimals)
	return numberIn(strconv.FormatFloat(dollars, 'g', 8, 64))
}
