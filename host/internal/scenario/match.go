package scenario

import (
	"encoding/json"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
)

// Difference is one place at which an answer is not as wanted.
type Difference struct {
	Path string          `json:"path"`
	Want json.RawMessage `json:"want"`
	Got  json.RawMessage `json:"got,omitempty"` // none if there is nothing at the path
}

// differences holds got to the part of it that is wanted. An object may have
// more fields than are named, but a list no more items, and {} is only itself.
func differences(path string, want, got any) (found []Difference) {
	wantObject, _ := want.(jsontree.Object)
	wantList, _ := want.([]any)
	_, gotObject := got.(jsontree.Object)
	_, gotList := got.([]any)
	var fields []string
	switch {
	case len(wantObject) > 0 && (gotObject || gotList):
		fields = slices.Sorted(maps.Keys(wantObject))
	case len(wantList) > 0 && gotList:
		fields = []string{"length"}
		for i := range wantList {
			fields = append(fields, strconv.Itoa(i))
		}
	case !same(want, got):
		return []Difference{{path, jsontree.Canonical(want), jsontree.Canonical(got)}}
	}
	for _, field := range fields {
		wanted, _ := child(want, field)
		below := strings.TrimPrefix(path+"."+field, ".")
		if value, exists := child(got, field); exists {
			found = append(found, differences(below, wanted, value)...)
		} else {
			found = append(found, Difference{Path: below, Want: jsontree.Canonical(wanted)})
		}
	}
	return found
}

// same takes numbers by their value, and addresses in any letter case.
func same(want, got any) bool {
	switch want := want.(type) {
	case string:
		text, isString := got.(string)
		return isString && ledger.Account(want) == ledger.Account(text)
	case json.Number:
		number, _ := got.(json.Number)
		a, wantFits := new(big.Rat).SetString(string(want))
		b, gotFits := new(big.Rat).SetString(string(number))
		return wantFits && gotFits && a.Cmp(b) == 0
	}
	return string(jsontree.Canonical(want)) == string(jsontree.Canonical(got))
}

// child returns an object's field, or a list's item or "length".
func child(value any, field string) (_ any, exists bool) {
	switch value := value.(type) {
	case jsontree.Object:
		found, exists := value[field]
		return found, exists
	case []any:
		if field == "length" {
			return json.Number(strconv.Itoa(len(value))), true
		} else if i, err := strconv.Atoi(field); err == nil && i >= 0 && i < len(value) {
			return value[i], true
		}
	}
	return nil, false
}

// at follows a path such as "threads.0.id". The empty path is the value itself.
func at(value any, path string) (_ any, exists bool) {
	for field := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		if value, exists = child(value, field); !exists {
			return nil, false
		}
	}
	return value, true
}
