package utxo_test

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/skephost/skep/plugins/ergo/utxo"
	"github.com/skephost/skep/plugins/ergo/utxo/utxotest"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const payer utxotest.Wallet = "payer"

// fleet was built by a library that shares no code with this package.
func fleet(t testing.TB) (built struct {
	Testnet, Mainnet, TxID string
	BoxIDs                 []string
	Transaction            json.RawMessage
}) {
	text, err := os.ReadFile("testdata/fleet.json")
	if err := errors.Join(err, json.Unmarshal(text, &built)); err != nil {
		t.Fatal(err)
	}
	return built
}

func TestIDsAreThoseOfFleet(t *testing.T) {
	built := fleet(t)
	tx, err := utxo.ParseTransaction(built.Transaction)
	if err != nil {
		t.Fatal(err)
	} else if tx.ID() != built.TxID || !tx.IsBalanced() {
		t.Errorf("got the id %s, and balanced is %v", tx.ID(), tx.IsBalanced())
	}
	for i, want := range built.BoxIDs {
		if got := tx.Box(i).ID(); got != want {
			t.Errorf("output %d has the id %s, want %s", i, got, want)
		}
	}
}

func TestTheRealNoteHasItsPublishedIDAddressAndExpiry(t *testing.T) {
	note := utxotest.Recorded(t)
	seen, err := utxo.ParseSighting(wire.Marshal(note.Box), note.ID())
	if err != nil {
		t.Fatal(err)
	}
	tree, _ := utxo.TreeOf(note.Address)
	expiry, _ := seen.Registers[utxo.R5].Int()
	if box := (utxo.Box{Output: seen.Output, TxID: seen.TxID}); box.ID() != note.ID() || tree != box.Tree || expiry != note.ExpiryHeight {
		t.Errorf("got the id %s, the script %s and the expiry %d", box.ID(), tree, expiry)
	}
}

func TestOnlyATestnetKeyIsAnAddress(t *testing.T) {
	built := fleet(t)
	if tree, err := utxo.TreeOf(built.Testnet); err != nil || tree != payer.Tree() {
		t.Errorf("got %q, %v", tree, err)
	}
	for address, want := range map[string]error{
		built.Mainnet: utxo.ErrMainnet, payer.AddressOn("13"): utxo.ErrNoKey, payer.AddressOn("21"): utxo.ErrNoKey,
		"": utxo.ErrNoAddress, "1" + built.Testnet: utxo.ErrNoAddress, built.Testnet + " ": utxo.ErrNoAddress,
		built.Testnet[:51] + "d": utxo.ErrNoAddress, strings.Repeat("z", 1<<20): utxo.ErrNoAddress,
	} {
		if _, err := utxo.TreeOf(address); !errors.Is(err, want) {
			t.Errorf("%.60q: got %v, want %v", address, err, want)
		}
	}
}

func TestAnIntIsAZigzagVarint(t *testing.T) {
	for register, want := range map[utxo.Register]int64{"04d6c72b": 356843, "040d": -7, "0400": 0} {
		if got, ok := register.Int(); !ok || got != want {
			t.Errorf("%s is %d, want %d", register, got, want)
		}
	}
	for _, register := range []utxo.Register{"", "04", "04d6", "048000", "04d6c72b00", "05d6c72b", "048080808010"} {
		if got, ok := register.Int(); ok {
			t.Errorf("%s is read as %d", register, got)
		}
	}
}

func TestABadTransactionIsNamed(t *testing.T) {
	var compact any
	_ = json.Unmarshal(fleet(t).Transaction, &compact)
	good := string(wire.Marshal(compact))
	input := string(wire.Marshal(compact.(map[string]any)["inputs"].([]any)[1]))
	for _, c := range []struct{ old, replacement, phrase string }{
		{`"value":"5000000"`, `"value":"5000001"`, "inputs.1.boxId: is not the hash"},
		{input, input + "," + input, "inputs.2.boxId: is spent twice"},
		{input, input + strings.Repeat(",{}", 99), "1 to 100 inputs"},
		{`"extension":{}`, `"extension":{"0":"0400"}`, "inputs.0.extension"},
		{`"transactionId":"7a`, `"transactionId":"`, "inputs.1.transactionId"},
		{`"amount":"300"`, `"amount":"-300"`, "inputs.0.assets.0"},
		{`"value":"20000000"`, `"value":0.02`, "outputs.0.value"},
		{`"value":"20000000"`, `"value":"9223372036854775808"`, "outputs.0.value"},
		{`"R5":`, `"R8":`, "outputs.0.additionalRegisters: must start at R4"},
		{`"R5":`, `"R3":`, "outputs.0.additionalRegisters"},
		{`"R5":"`, `"R5":"0`, "outputs.0.additionalRegisters"},
		{`"ergoTree":"1005`, `"ergoTree":"x005`, "outputs.1.ergoTree"},
		{`"ergoTree":"1005`, `"tree":"1005`, "outputs.1.ergoTree: is missing"},
		{`"boxId":"`, `"boxId":"0`, "dataInputs.0.boxId"},
		{`"creationHeight":1000`, `"creationHeight":-1`, "creationHeight"},
		{`"outputs"`, `"padding":"` + strings.Repeat("x", 128<<10) + `","outputs"`, "larger than 128 KiB"},
	} {
		if _, err := utxo.ParseTransaction([]byte(strings.Replace(good, c.old, c.replacement, 1))); err == nil || !strings.Contains(err.Error(), c.phrase) {
			t.Errorf("%.60s: got %v, want %q", c.replacement, err, c.phrase)
		}
	}
}

func FuzzATreeHasOneAddress(f *testing.F) {
	f.Add(payer.Address())
	f.Add(payer.AddressOn(utxotest.Mainnet))
	f.Fuzz(func(t *testing.T, address string) {
		if tree, err := utxo.TreeOf(address); err == nil && (len(tree) != len(payer.Tree()) || tree == payer.Tree() && address != payer.Address()) {
			t.Errorf("%q has the script %s", address, tree)
		}
	})
}

func FuzzARegisterHasOneTypeAndSpelling(f *testing.F) {
	for _, seed := range []string{"04d6c72b", "0e20" + utxo.Hash(nil), "0702" + utxo.Hash(nil)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := utxo.Register(text)
		n, isInt := r.Int()
		id, isID := r.ID()
		if isInt && (isID || r.IsKey() || utxo.IntRegister(n) != r) || isID && (r.IsKey() || utxo.IDRegister(id) != r) {
			t.Errorf("%q is read as %d and %q", text, n, id)
		}
	})
}

func FuzzATransactionSurvivesBeingWrittenAgain(f *testing.F) {
	f.Add([]byte(fleet(f).Transaction))
	f.Fuzz(func(t *testing.T, text []byte) {
		tx, err := utxo.ParseTransaction(text)
		if err != nil {
			return
		}
		again, err := utxo.ParseTransaction(wire.Marshal(utxotest.Unsigned(tx)))
		if err != nil || !reflect.DeepEqual(tx, again) || tx.ID() != again.ID() || tx.IsBalanced() != again.IsBalanced() {
			t.Errorf("%s became %+v, %v", text, again, err)
		}
	})
}

func FuzzASightingIsOfTheBoxThatWasAskedFor(f *testing.F) {
	id := utxo.Hash(nil)
	box := `{"boxId":"` + id + `","transactionId":"` + id + `","value":1,"address":"` + payer.Address() + `","additionalRegisters":{"R4":{"serializedValue":"0400"}}}`
	f.Add([]byte(box))
	f.Add([]byte(`{"items":[` + box + `]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, parse := range []func([]byte, string) (*utxo.Sighting, error){utxo.ParseSighting, utxo.FindSighting} {
			if seen, _ := parse(text, id); seen != nil && (seen.ID != id || seen.NanoERG == 0 || !utxo.IsID(seen.TxID)) {
				t.Errorf("%s is read as %+v", text, seen)
			}
		}
	})
}
