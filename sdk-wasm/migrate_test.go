package sdk_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

type oldBook struct {
	Year string `json:"year"`
}

type book struct {
	Year int `json:"year"`
}

// shelfSize takes many steps to go through.
const shelfSize = 250

// stockOldShelf writes the years from 0 as text, with an index that ranks them as text.
func stockOldShelf(net *sdktest.Network) {
	net.Do(func() {
		books := sdk.NewMap[int, oldBook]("books")
		sdk.NewOrder(books, "year", func(b *oldBook) (bool, string) { return true, b.Year })
		for id := range shelfSize {
			books.Set(id, &oldBook{strconv.Itoa(id)})
		}
	})
}

func readYear(old *oldBook) *book {
	year, _ := strconv.Atoi(old.Year)
	return &book{year}
}

func wantYears(t *testing.T, net *sdktest.Network, listed sdk.Range[book], first, step, count int) {
	t.Helper()
	var got, want []int
	net.Do(func() { got = sdk.Each(listed.First(1000), func(b *book) int { return b.Year }) })
	for i := range count {
		want = append(want, first+i*step)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the years are %v, want %v", got, want)
	}
}

func migrate(t *testing.T, net *sdktest.Network, wantKeys int) {
	t.Helper()
	if err := net.Migrate(1); err != nil {
		t.Fatal(err)
	}
	if net.StateSize() != wantKeys {
		t.Errorf("the state has %d keys, want %d", net.StateSize(), wantKeys)
	}
}

func TestConvertRewritesValuesAndTheirIndexes(t *testing.T) {
	books := sdk.NewMap[int, book]("books")
	conversion := sdk.Convert(books, func(old *oldBook) *book {
		if b := readYear(old); b.Year%2 == 0 {
			return b
		}
		return nil
	})
	// As a package variable in another file may be, the index is declared after the stage.
	byYear := sdk.NewOrder(books, "year", func(b *book) (bool, int) { return true, b.Year })
	sdk.MigrateFrom(1, conversion)
	net := start(t)
	stockOldShelf(net)

	migrate(t, net, shelfSize)
	wantYears(t, net, books.All(), 0, 2, shelfSize/2)
	wantYears(t, net, byYear.All(), 0, 2, shelfSize/2)
}

func TestReindexRanksAnewAndFillsANewIndex(t *testing.T) {
	books := sdk.NewMap[int, book]("books")
	newest := sdk.NewOrder(books, "year", func(b *book) (bool, int) { return true, -b.Year })
	byDigit := sdk.NewIndex(books, "digit", func(b *book) ([]int, int) { return []int{b.Year % 10}, b.Year })
	sdk.MigrateFrom(1, sdk.Reindex(books))
	net := start(t)
	net.Do(func() {
		old := sdk.NewMap[int, book]("books")
		sdk.NewOrder(old, "year", func(b *book) (bool, int) { return true, b.Year })
		for id := range shelfSize {
			old.Set(id, &book{id})
		}
	})

	migrate(t, net, 3*shelfSize)
	wantYears(t, net, newest.All(), shelfSize-1, -1, shelfSize)
	wantYears(t, net, byDigit.In(3), 3, 10, shelfSize/10)
}

func TestDropDeletesWhatItNamesAndNoMore(t *testing.T) {
	neighbour := sdk.NewItem[int]("bookshelf")
	sdk.MigrateFrom(1, sdk.Drop("books", "books.year", "count", "never used"))
	net := start(t)
	stockOldShelf(net)
	net.Do(func() {
		neighbour.Set(new(7))
		sdk.NewSequence("count").Next()
	})

	migrate(t, net, 1)
	net.Do(func() {
		if *neighbour.Get() != 7 {
			t.Error("a name that only starts alike was dropped")
		}
	})
}

func TestStagesRunOnceEachAndInOrder(t *testing.T) {
	type place struct {
		Shelf string
		Slot  int64
	}
	books, empty := sdk.NewMap[place, book]("books"), sdk.NewMap[int, book]("empty")
	var got, want []any
	note := func(what string) sdk.Stage {
		return sdk.Once(func(*sdk.Call) error { got = append(got, what); return nil })
	}
	sdk.MigrateFrom(1,
		note("first"),
		sdk.ForEach(empty, func(*sdk.Call, int, *book) error { return errors.New("there is nothing to visit") }),
		sdk.ForEach(books, func(_ *sdk.Call, at place, b *book) error { got = append(got, at, *b); return nil }),
		note("last"),
	)
	net := start(t)
	net.Do(func() {
		for i := range shelfSize {
			at := place{"a\x00\x01", int64(i - 100)}
			books.Set(at, &book{i})
			want = append(want, at, book{i})
		}
	})

	migrate(t, net, shelfSize)
	if want = slices.Concat([]any{"first"}, want, []any{"last"}); !slices.Equal(got, want) {
		t.Errorf("the stages saw\n%v, want\n%v", got, want)
	}
}

func TestForEachSeesWhatEarlierVisitsWrote(t *testing.T) {
	books := sdk.NewMap[int, book]("books")
	// Each visit deletes the next book, and dates the one after that from its own.
	sdk.MigrateFrom(1, sdk.ForEach(books, func(_ *sdk.Call, id int, b *book) error {
		if books.Delete(id + 1); books.Has(id + 2) {
			books.Set(id+2, &book{b.Year + 1})
		}
		return nil
	}))
	net := start(t)
	net.Do(func() {
		for id := range shelfSize {
			books.Set(id, &book{})
		}
	})

	migrate(t, net, shelfSize/2)
	wantYears(t, net, books.All(), 0, 1, shelfSize/2)
}

func TestAStageThatFailsStopsTheMigration(t *testing.T) {
	books := sdk.NewMap[int, book]("books")
	never := sdk.Once(func(*sdk.Call) error { t.Error("a stage ran after one had failed"); return nil })
	sdk.MigrateFrom(1, sdk.Convert(books, readYear), sdk.ForEach(books, func(_ *sdk.Call, id int, _ *book) error {
		if id == 100 {
			return sdk.Refuse("too_old", "book 100 is too old")
		}
		return nil
	}), never)
	sdk.MigrateFrom(2, sdk.Reindex(books), never)
	sdk.MigrateFrom(3, sdk.Once(func(*sdk.Call) error { return sdk.Asset("GOLD").Issue("key", "treasury", sdk.Tokens(1, 0)) }), never)
	net := start(t)
	stockOldShelf(net)

	for layout, phrase := range map[int]string{1: "book 100 is too old", 2: "books does not fit its Go type", 3: "may not call ledger_post"} {
		if err := net.Migrate(layout); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("from layout %d: got %v, want %q", layout, err, phrase)
		}
	}
	net.Do(func() {
		if year := sdk.NewMap[int, oldBook]("books").Load(7).Year; year != "7" {
			t.Errorf("the old state has the year %q", year)
		}
	})
}
