package scenario

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
)

// names is what the $names in a step's strings stand for.
type names struct {
	now   func() time.Time
	given map[string]any // wallets and contracts
	kept  map[string]any
	uuids int
}

var (
	namePattern = regexp.MustCompile(`\$\$|\$[a-zA-Z]\w*|\$\{[^{}]*\}`)
	timePattern = regexp.MustCompile(`^now(Ms)?([+-].*)?$`)
	builtIn     = []string{"now", "nowMs", "uuid"}
)

func (n *names) give(name string, value any) error {
	if slices.Contains(builtIn, name) {
		return fmt.Errorf("$%s has a meaning already; choose another name", name)
	}
	n.given[name] = value
	return nil
}

func (n *names) keep(name string, value any) error {
	if slices.Contains(builtIn, name) || n.given[name] != nil {
		return fmt.Errorf("keep: $%s has a meaning already; choose another name", name)
	}
	n.kept[name] = value
	return nil
}

// fill returns a value with its $names replaced. It goes in the order of the keys, so that each $uuid is the same on every run.
func (n *names) fill(value any) (_ any, err error) {
	switch value := value.(type) {
	case string:
		return n.fillString(value)
	case []any:
		filled := make([]any, len(value))
		for i := 0; i < len(value) && err == nil; i++ {
			filled[i], err = n.fill(value[i])
		}
		return filled, err
	case jsontree.Object:
		return n.fillObject(value)
	}
	return value, nil
}

func (n *names) fillObject(object jsontree.Object) (jsontree.Object, error) {
	filled := jsontree.Object{}
	for _, written := range slices.Sorted(maps.Keys(object)) {
		named, err := n.fillString(written)
		if err != nil {
			return nil, err
		}
		key := jsontree.Text(named)
		if _, twice := filled[key]; twice {
			return nil, fmt.Errorf("%s and another field both come to %s", written, key)
		}
		if filled[key], err = n.fill(object[written]); err != nil {
			return nil, err
		}
	}
	return filled, nil
}

// fillString gives a name that stands alone its own type, so that "$now" is a number.
func (n *names) fillString(text string) (_ any, err error) {
	if text != "" && namePattern.FindString(text) == text {
		return n.valueOf(text)
	}
	return namePattern.ReplaceAllStringFunc(text, func(mention string) string {
		value, unknown := n.valueOf(mention)
		err = cmp.Or(err, unknown)
		return jsontree.Text(value)
	}), err
}

func (n *names) valueOf(mention string) (any, error) {
	name := strings.Trim(mention[1:], "{}")
	if value, known := n.kept[name]; known {
		return value, nil
	} else if value, known := n.given[name]; known {
		return value, nil
	}
	if parts := timePattern.FindStringSubmatch(name); parts != nil {
		return n.timeOf(parts[1] != "", cmp.Or(parts[2], "0"))
	}
	if owner, asWord := strings.CutSuffix(name, ".word"); asWord {
		return n.wordOf(owner)
	}
	switch name {
	case "$":
		return "$", nil
	case "uuid":
		n.uuids++
		return fmt.Sprintf("00000000-0000-4000-8000-%012d", n.uuids), nil
	}
	known := slices.Concat(builtIn, slices.Sorted(maps.Keys(n.given)), slices.Sorted(maps.Keys(n.kept)))
	return nil, fmt.Errorf("%s is none of %q; keep it, list it in wallets, or write $$ for a dollar sign", mention, known)
}

func (n *names) timeOf(inMilliseconds bool, offset string) (json.Number, error) {
	d, err := time.ParseDuration(offset)
	at := n.now().Add(d)
	if inMilliseconds {
		return json.Number(strconv.FormatInt(at.UnixMilli(), 10)), err
	}
	return json.Number(strconv.FormatInt(at.Unix(), 10)), err
}

// wordOf pads an address to 32 bytes, as a log's topic has it.
func (n *names) wordOf(name string) (any, error) {
	value, err := n.valueOf("$" + name)
	if err != nil {
		return nil, err
	}
	address := ledger.Account(jsontree.Text(value))
	if !ledger.IsWallet(address) {
		return nil, fmt.Errorf("${%s.word}: %s is no address", name, address)
	}
	return "0x" + strings.Repeat("0", 24) + address[2:], nil
}
