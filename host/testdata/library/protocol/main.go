package main

import (
	sdk "github.com/skephost/skep/sdk-wasm"
)

type OldBook struct {
	Title string `json:"title"`
	Shelf string `json:"shelf"`
	Year  int64  `json:"year"`
}

type Book struct {
	Name   string `json:"name"`
	Decade int64  `json:"decade"`
}

type Count struct {
	N int64 `json:"n"`
}

type Decade struct {
	Decade int64 `json:"decade"`
}

var (
	params = sdk.Params[struct {
		Mishap      string `json:"mishap"`
		DawdleUntil int64  `json:"dawdleUntil"`
		Consult     string `json:"consult"`
	}]()
	books    = sdk.NewMap[string, Book]("books")
	byDecade = sdk.NewIndex(books, "decade", func(b *Book) ([]int64, string) { return []int64{b.Decade}, b.Name })
	counter  = sdk.NewSequence("counter")
	chores   = sdk.NewMap[int64, sdk.Nothing]("chores")
)

func main() {}

func init() {
	sdk.Query("decade", func(_ *sdk.Call, in Decade) ([]*Book, error) { return byDecade.In(in.Decade).First(1000), nil })
	sdk.Command("count", func(*sdk.Call, sdk.Nothing) (map[string]int64, error) {
		return map[string]int64{"n": counter.Next()}, nil
	})

	sdk.MigrateFrom(1,
		sdk.Drop("books.shelf", "state"),
		sdk.Convert(books, func(old *OldBook) *Book {
			if params.Mishap == "book" {
				panic("cannot read this book")
			}
			return &Book{old.Shelf + "/" + old.Title, old.Year / 10 * 10}
		}),
		sdk.ForEach(books, func(*sdk.Call, string, *Book) error {
			if n := counter.Next(); params.Consult != "" {
				sdk.NewSlot[Count, Count](params.Consult).Run(Count{n})
			}
			return nil
		}),
		sdk.Once(func(*sdk.Call) error {
			sdk.NewTimer("alarm").Cancel("cancelled")
			for i := range int64(101) {
				chores.Set(i, &sdk.Nothing{})
			}
			return nil
		}),
		sdk.ForEach(chores, func(c *sdk.Call, i int64, _ *sdk.Nothing) error {
			if chores.Delete(i); c.Now.Unix() < params.DawdleUntil {
				chores.Set(i+101, &sdk.Nothing{})
			}
			return nil
		}),
		sdk.Once(goWrong),
	)
}

func goWrong(*sdk.Call) error {
	switch params.Mishap {
	case "panic":
		panic("a secret of the state")
	case "refuse":
		return sdk.Refuse("unmigratable", "a book is missing")
	case "spend":
		sdk.Asset("GOLD").Issue("bonus", "0x0000000000000000000000000000000000000001", sdk.Tokens(1, 0))
	}
	return nil
}
