package gradience

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/skephost/skep/host/simulation"
)

const hoursShown = 100

func (p *population) price() float64 { return p.closes[len(p.closes)-1] }

func (p *population) openMarket() {
	p.closes = []float64{2000}
	for range hoursShown {
		p.move()
	}
	p.quoteHourly()
}

// move is a step of a random walk.
func (p *population) move() {
	p.closes = append(p.closes, p.price()*math.Exp(0.006*p.NormFloat64()))
	p.closes = p.closes[max(len(p.closes)-hoursShown, 0):]
}

// quoteHourly has Binance down for one hour in twenty, when jobs fail and are refunded.
func (p *population) quoteHourly() {
	p.move()
	ticker := fmt.Sprintf(`{"price":"%.2f"}`, p.price())
	if p.Chance(0.05) {
		ticker = "Down for maintenance"
	}
	var klines []string
	for _, price := range p.closes {
		klines = append(klines, fmt.Sprintf(`[0,"0","0","0","%.2f"]`, price))
	}
	p.Stage(func(n *simulation.Network) error {
		return n.Serve("binance", map[string]string{
			"/api/v3/ticker/price?symbol=ETHUSDT":                 ticker,
			"/api/v3/klines?symbol=ETHUSDT&interval=1h&limit=100": "[" + strings.Join(klines, ",") + "]",
		})
	})
	p.After(time.Hour, p.quoteHourly)
}
