package utxo

import "math/big"

// FeeTree is the script of the output that a block's miner collects.
const FeeTree = "1005040004000e36100204a00b08cd0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798" +
	"ea02d192a39a8cc7a701730073011001020402d19683030193a38cc7b2a57300000193c2b2a57301007473027303830108cdeeac93b1a57304"

// Transaction is an unsigned one whose inputs have no context extensions.
type Transaction struct {
	Inputs     []Box
	DataInputs []string
	Outputs    []Output
}

// ID is the same once it is signed, since proofs are left out of it.
//
// Scripts and registers are serialized with no lengths. So the id vouches for this reading
// of the outputs only to a caller who has checked that each of those is one whole value.
func (t *Transaction) ID() string {
	var w writer
	w.count(len(t.Inputs))
	for _, input := range t.Inputs {
		w.hex(input.ID())
		w.count(0) // the proof
		w.count(0) // the extension
	}
	w.count(len(t.DataInputs))
	for _, id := range t.DataInputs {
		w.hex(id)
	}
	ids, place := t.tokenTable()
	w.count(len(ids))
	for _, id := range ids {
		w.hex(id)
	}
	w.count(len(t.Outputs))
	for _, output := range t.Outputs {
		output.writeTo(&w, func(id string) { w.count(place[id]) })
	}
	return Hash(w)
}

func (t *Transaction) tokenTable() (ids []string, place map[string]int) {
	place = map[string]int{}
	for _, output := range t.Outputs {
		for _, token := range output.Tokens {
			if _, listed := place[token.ID]; !listed {
				place[token.ID], ids = len(ids), append(ids, token.ID)
			}
		}
	}
	return ids, place
}

// Box returns what an output becomes.
func (t *Transaction) Box(index int) *Box { return &Box{t.Outputs[index], t.ID(), index} }

// IsBalanced reports whether exactly the ERG and tokens that go in come out, so that none is minted or burnt.
func (t *Transaction) IsBalanced() bool {
	const erg = ""
	surplus := map[string]*big.Int{}
	tally := func(o *Output, apply func(z, x, y *big.Int) *big.Int) {
		for _, held := range append([]Token{{erg, o.NanoERG}}, o.Tokens...) {
			if surplus[held.ID] == nil {
				surplus[held.ID] = new(big.Int)
			}
			apply(surplus[held.ID], surplus[held.ID], new(big.Int).SetUint64(held.Amount))
		}
	}
	for _, input := range t.Inputs {
		tally(&input.Output, (*big.Int).Add)
	}
	for _, output := range t.Outputs {
		tally(&output, (*big.Int).Sub)
	}
	for _, left := range surplus {
		if left.Sign() != 0 {
			return false
		}
	}
	return true
}
