package chain

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/params"
)

const (
	defaultTimeout       = 6 * time.Second
	defaultConfirmations = 12  // for a chain that is not well known
	defaultMaxFeeGwei    = 500 // likewise
	defaultPoll          = 2 * time.Second
	developmentPoll      = 100 * time.Millisecond
	defaultStuckAfter    = time.Minute
)

// Config says where to read one chain.
type Config struct {
	Name          string
	ID            uint64        // 0 means the id of the well-known chain Name, or Name read as a number
	URLs          []string      // http or https, in order of preference
	Confirmations *uint64       // blocks that make a receipt safe, its own included; nil means the chain's default
	Timeout       time.Duration // for a whole read, retries and fail-over included; 0 means 6 s
	Explorer      *Explorer     // nil if there is none

	// For sending and watching. Zero means the default.
	MaxFee           *big.Int // in wei
	Poll, StuckAfter time.Duration
}

// identify checks a config and returns its chain's id. Errors name a URL only by its position.
func (c Config) identify() (uint64, error) {
	if c.Name == "" || strings.ContainsAny(c.Name, ":/?@") { // perhaps a misplaced URL, so not repeated
		return 0, errors.New("a chain's name is missing or looks like a URL: give a name, such as Ethereum, with its URL")
	}
	known, _ := Lookup(c.Name)
	number, err := strconv.ParseUint(c.Name, 10, 64)
	if err != nil {
		number = 0
	}
	id := cmp.Or(c.ID, known.ID, number)
	switch {
	case id == 0:
		return 0, fmt.Errorf("chain %q is not well known: give its id too, or use one of %s", c.Name, knownNames())
	case number != 0 && number != id:
		return 0, fmt.Errorf("chain %s is given the id %d: make its name that id, or a word", c.Name, id)
	case len(c.URLs) == 0:
		return 0, fmt.Errorf("chain %s has no RPC URL: give one, or remove the chain", c.Name)
	case c.Timeout < 0:
		return 0, fmt.Errorf("chain %s has a negative time-out: give a positive one, or none", c.Name)
	}
	for i, raw := range c.URLs {
		if !isHTTP(raw) {
			return 0, fmt.Errorf("chain %s: RPC URL %d is not a valid http or https URL: copy your provider's HTTPS endpoint", c.Name, i+1)
		}
	}
	if c.Explorer != nil && !isHTTP(c.Explorer.URL) {
		return 0, fmt.Errorf("chain %s: its explorer's URL is not a valid http or https URL: give that of the API, without a key", c.Name)
	}
	return id, nil
}

func isHTTP(rawURL string) bool {
	u, err := url.Parse(rawURL)
	return err == nil && u.Hostname() != "" && (u.Scheme == "http" || u.Scheme == "https")
}

func knownNames() string {
	var names []string
	for _, k := range wellKnown {
		names = append(names, k.Name)
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

// settings is what all the configs of one chain come to.
type settings struct {
	name             string
	id               uint64
	urls             []string
	confirmations    uint64
	timeout          time.Duration
	maxFee           *big.Int
	poll, stuckAfter time.Duration
	explorerConfig   *Explorer
}

// merge joins the configs of chain id. Where they differ, the more cautious value wins.
func merge(id uint64, configs []Config) settings {
	s := settings{name: configs[0].Name, id: id, confirmations: defaultConfirmations}
	maxFeeGwei, poll := int64(defaultMaxFeeGwei), defaultPoll
	if known, ok := Lookup(decimal(id)); ok {
		s.name, s.confirmations, maxFeeGwei = known.Name, known.Confirmations, known.MaxFeeGwei
	}
	var confirmations []uint64
	for _, c := range configs {
		for _, u := range c.URLs {
			if !slices.Contains(s.urls, u) {
				s.urls = append(s.urls, u)
			}
		}
		if c.Confirmations != nil {
			confirmations = append(confirmations, *c.Confirmations)
		}
		if c.MaxFee != nil {
			s.maxFee = least(c.MaxFee, cmp.Or(s.maxFee, c.MaxFee))
		}
		s.explorerConfig = cmp.Or(s.explorerConfig, c.Explorer)
		s.timeout, s.poll, s.stuckAfter = max(s.timeout, c.Timeout), max(s.poll, c.Poll), max(s.stuckAfter, c.StuckAfter)
	}
	if s.IsDevelopment() { // it may mine only when there is a transaction
		s.confirmations, poll = 1, developmentPoll
	}
	if len(confirmations) > 0 {
		s.confirmations = slices.Max(confirmations)
	}
	s.timeout, s.poll, s.stuckAfter = cmp.Or(s.timeout, defaultTimeout), cmp.Or(s.poll, poll), cmp.Or(s.stuckAfter, defaultStuckAfter)
	s.maxFee = cmp.Or(s.maxFee, big.NewInt(maxFeeGwei*params.GWei))
	return s
}

// resolve turns configs into the settings of each chain, and the id that each given name stands for.
func resolve(configs []Config) ([]settings, map[string]uint64, error) {
	ids := map[string]uint64{}
	groups := map[uint64][]Config{}
	var order []uint64
	for _, c := range configs {
		id, err := c.identify()
		if err != nil {
			return nil, nil, err
		}
		if other, taken := ids[fold(c.Name)]; taken && other != id {
			return nil, nil, fmt.Errorf("chain %s is given the ids %d and %d: rename one of them", c.Name, other, id)
		}
		ids[fold(c.Name)] = id
		if groups[id] == nil {
			order = append(order, id)
		}
		groups[id] = append(groups[id], c)
	}

	var all []settings
	for _, id := range order {
		s := merge(id, groups[id])
		if other, taken := ids[fold(s.name)]; taken && other != id {
			return nil, nil, fmt.Errorf("the name %s is given to chain %d, but is that of chain %d: rename the former", s.name, other, id)
		}
		all = append(all, s)
	}
	return all, ids, nil
}
