package utxo

// Output is a box as a transaction states it.
type Output struct {
	NanoERG        uint64
	Tree           string
	CreationHeight int64
	Tokens         []Token
	Registers      Registers
}

// Token is an amount of one.
type Token struct {
	ID     string
	Amount uint64
}

// Box is an output that has its place in a transaction.
type Box struct {
	Output
	TxID  string
	Index int
}

// ID commits to all that the box holds.
func (b *Box) ID() string {
	var w writer
	b.writeTo(&w, w.hex)
	w.hex(b.TxID)
	w.count(b.Index)
	return Hash(w)
}

// writeTo leaves it to the caller how a token is named: a box has its id, and a transaction its place in a list.
func (o *Output) writeTo(w *writer, nameToken func(id string)) {
	w.number(o.NanoERG)
	w.hex(o.Tree)
	w.number(uint64(o.CreationHeight))
	w.count(len(o.Tokens))
	for _, token := range o.Tokens {
		nameToken(token.ID)
		w.number(token.Amount)
	}
	registers := o.Registers.inUse()
	w.count(len(registers))
	for _, register := range registers {
		w.hex(string(register))
	}
}

// HasRegisters reports whether any is in use.
func (o *Output) HasRegisters() bool { return o.Registers != Registers{} }
