package main

import (
	"encoding/hex"
	"errors"
	"strings"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

type Order struct {
	N         int64       `json:"n"`
	Misbehave string      `json:"misbehave,omitempty"`
	Slot      string      `json:"slot,omitempty"`
	Version   sdk.Version `json:"version,omitempty"`
	Key       string      `json:"key,omitempty"`
	Padding   string      `json:"padding,omitempty"`
	Refuse    bool        `json:"refuse,omitempty"`
	OneByOne  bool        `json:"oneByOne,omitempty"`
	Chain     string      `json:"chain,omitempty"`
	Hashes    []string    `json:"hashes,omitempty"`
}

type Count struct {
	N int64 `json:"n"`
}

type State struct {
	Count   int64    `json:"count"`
	Rung    []string `json:"rung"`
	Mended  bool     `json:"mended"`
	Changes int64    `json:"changes"`
}

type Book struct {
	Title string `json:"title"`
	Shelf string `json:"shelf"`
	Year  int64  `json:"year"`
}

var (
	params = sdk.Params[struct {
		Greeting string `json:"greeting"`
	}]()
	state   = sdk.NewItem[State]("state")
	filler  = sdk.NewMap[int, string]("filler")
	books   = sdk.NewMap[string, Book]("books")
	shelves = sdk.NewIndex(books, "shelf", func(b *Book) ([]string, int64) { return []string{b.Shelf}, b.Year })
	alarms  = sdk.NewTimer("alarm")

	errAsked = sdk.Refuse("asked_to", "refused as asked")

	callsSeen int
	hoard     [][]byte
)

func main() {}

func init() {
	sdk.Command("signIn", func(c *sdk.Call, _ sdk.Nothing) (sdk.OK, error) {
		sdk.SetAccess(c.Caller, abi.AccessGranted)
		return sdk.Done, nil
	})
	sdk.Command("narrow", func(c *sdk.Call, in Order) (sdk.OK, error) {
		sdk.SetAccess(c.Caller, abi.AccessGranted, in.Key)
		return sdk.Done, nil
	})
	sdk.Query("whoami", func(c *sdk.Call, _ sdk.Nothing) (map[string]any, error) {
		callsSeen++
		return map[string]any{"caller": c.Caller, "role": c.Role, "greeting": params.Greeting, "callsSeen": callsSeen, "version": c.Version}, nil
	})
	sdk.Query("mirror", func(_ *sdk.Call, in wire.Raw) (wire.Raw, error) { return in, nil })
	sdk.Query("status", func(c *sdk.Call, in Count) (Count, error) {
		c.SetStatus(int(in.N))
		return in, nil
	})
	sdk.Query("peek", func(*sdk.Call, sdk.Nothing) (*State, error) { return state.Get(), nil })
	sdk.Query("scribble", count)
	sdk.Command("count", count)
	sdk.Command("draw", draw)
	sdk.Command("misbehave", misbehave)
	sdk.Command("rule", func(c *sdk.Call, in Order) (*Count, error) {
		state.Update(func(s *State) { s.Count++ })
		// Declared this late, a slot escapes the check of its types, and can be misused.
		slot := sdk.NewSlot[Order, Count](in.Slot)
		if in.Version != 0 {
			slot = slot.At(in.Version)
		}
		return slot.Run(Order{N: in.N, Misbehave: in.Misbehave, Key: in.Key}), nil
	})
	sdk.Command("pad", func(_ *sdk.Call, in Order) (Count, error) {
		echoed := sdk.NewSlot[Order, Order](in.Slot).Run(Order{N: 1, Padding: strings.Repeat("x", int(in.N))})
		return Count{int64(len(echoed.Padding))}, nil
	})
	sdk.Command("receipts", receipts)
	sdk.Command("arm", func(c *sdk.Call, in Order) (sdk.OK, error) {
		if alarms.Set(in.Key, c.Now.Add(time.Duration(in.N)*time.Second)); in.N < 0 {
			alarms.Cancel(in.Key)
		}
		return sdk.Done, nil
	})
	sdk.Command("conceal", func(c *sdk.Call, in Order) (sdk.OK, error) {
		if in.Refuse && !state.Get().Mended {
			return sdk.OK{}, errAsked
		}
		sdk.KeepSecret(in.Key, c.Now.Add(time.Duration(in.N)*time.Second))
		return sdk.Done, nil
	})
	sdk.Command("mend", func(*sdk.Call, sdk.Nothing) (*State, error) {
		return state.Update(func(s *State) { s.Mended = true }), nil
	})
	sdk.OnChange(func(c *sdk.Call) error {
		state.Update(func(s *State) { s.Changes = int64(c.Version) - 1 })
		return nil
	})
	alarms.Handle(func(_ *sdk.Call, key string) error {
		if s := state.Update(func(s *State) { s.Rung = append(s.Rung, key) }); key == "broken" && !s.Mended {
			return errors.New("not mended yet")
		}
		return nil
	})
	sdk.Command("post", func(c *sdk.Call, in struct {
		abi.Posting
		Amount sdk.Amount `json:"amount"`
	}) (sdk.Amount, error) {
		if denial := sdk.Asset(in.Asset).Move(in.Key, sdk.Account(in.From), sdk.Account(in.To), in.Amount); denial != nil {
			return sdk.Amount{}, sdk.Denied(c, denial)
		}
		return sdk.Asset(in.Asset).Balance(sdk.Account(in.To)), nil
	})
	sdk.Command("pause", func(_ *sdk.Call, in Order) (sdk.OK, error) {
		sdk.SetPaused(in.N == 1)
		return sdk.Done, nil
	})
	sdk.Command("shelve", func(_ *sdk.Call, book Book) ([]*Book, error) {
		if book.Shelf == "" {
			books.Delete(book.Title)
		} else {
			books.Set(book.Title, &book)
		}
		return shelves.In(book.Shelf).Descending().First(3), nil
	})
	sdk.Query("shelf", func(_ *sdk.Call, in Book) (titles []string, _ error) {
		for book := range shelves.In(in.Shelf).Values() {
			titles = append(titles, book.Title)
		}
		return titles, nil
	})
}

func count(_ *sdk.Call, in Order) (Count, error) {
	s := state.Update(func(s *State) { s.Count++ })
	if in.Refuse {
		return Count{}, errAsked
	}
	return Count{s.Count}, nil
}

// draw shows its random number even when it refuses, and refuses until the state is mended if asked to.
func draw(c *sdk.Call, in Order) (string, error) {
	random := c.Random()
	if in.Refuse && !state.Get().Mended {
		return "", errAsked.With("drew", hex.EncodeToString(random[:]))
	}
	return hex.EncodeToString(random[:]), nil
}

func misbehave(_ *sdk.Call, in Order) (int, error) {
	state.Update(func(s *State) { s.Count++ })
	switch in.Misbehave {
	case "loop":
		for {
			callsSeen++
		}
	case "recurse":
		return descend(0), nil
	case "eat":
		for {
			hoard = append(hoard, make([]byte, 8<<20))
		}
	case "write":
		for i := 0; ; i++ {
			filler.Set(i, new(strings.Repeat("x", int(in.N))))
		}
	case "key":
		books.Get(strings.Repeat("k", 300))
	case "read":
		for {
			books.Has("nothing")
		}
	case "scan":
		for {
			books.All().First(1)
		}
	}
	panic("a secret of the state")
}

//go:noinline
func descend(depth int) int { return descend(depth+1) + 1 }

func receipts(_ *sdk.Call, in Order) (states []string, _ error) {
	state.Update(func(s *State) { s.Count++ })
	var asked []sdk.Fact[abi.Receipt]
	for _, hash := range in.Hashes {
		if asked = append(asked, sdk.Chain(in.Chain).Receipt(hash)); in.OneByOne {
			asked[len(asked)-1].Absent()
		}
	}
	for _, fact := range asked {
		switch {
		case fact.Get() != nil:
			states = append(states, "present")
		case fact.Absent():
			states = append(states, "absent")
		default:
			states = append(states, fact.Unavailable())
		}
	}
	return states, nil
}
