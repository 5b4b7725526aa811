package main

// smoothed starts from the mean of the first period, and then moves by a share of the way to each value.
func smoothed(values []float64, period int, share float64) []float64 {
	if len(values) < period {
		return nil
	}
	var sum float64
	for _, value := range values[:period] {
		sum += value
	}
	averages := []float64{sum / float64(period)}
	for i, value := range values[period:] {
		averages = append(averages, averages[i]+share*(value-averages[i]))
	}
	return averages
}

func ema(values []float64, period int) []float64 {
	return smoothed(values, period, 2/float64(period+1))
}

// rsi is Wilder's. A market that has not moved stands at 50.
func rsi(closes []float64, period int) (index []float64) {
	var gains, losses []float64
	for i := 1; i < len(closes); i++ {
		move := closes[i] - closes[i-1]
		gains, losses = append(gains, max(move, 0)), append(losses, max(-move, 0))
	}
	losses = smoothed(losses, period, 1/float64(period))
	for i, gain := range smoothed(gains, period, 1/float64(period)) {
		if moved := gain + losses[i]; moved > 0 {
			index = append(index, 100*gain/moved)
		} else {
			index = append(index, 50)
		}
	}
	return index
}

// macd is the fast average less the slow one, from the close at which both exist.
func macd(closes []float64, fast, slow int) []float64 {
	quick, lagging := ema(closes, fast), ema(closes, slow)
	line := make([]float64, min(len(quick), len(lagging)))
	for i := range line {
		line[i] = quick[len(quick)-len(line)+i] - lagging[len(lagging)-len(line)+i]
	}
	return line
}
