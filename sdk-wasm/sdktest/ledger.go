package sdktest

import (
	"regexp"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const maxPostingKey = 200

var (
	isWallet = regexp.MustCompile(`^0x[0-9a-f]{40}$`).MatchString
	isNamed  = regexp.MustCompile(`^[a-z][a-zA-Z0-9_.:-]{0,99}$`).MatchString
)

type holding struct{ asset, account string }

type posting struct {
	asset, from, to string
	amount          sdk.Amount
	reversed        bool
}

// onChain is the account of what is on its way to a wallet on the chain, or has arrived.
func onChain(wallet string) string { return wallet + "/chain" }

// Balance returns what the ledger holds for an account.
func (n *Network) Balance(asset sdk.Asset, of sdk.Account) sdk.Amount {
	return n.books.balances[holding{string(asset), string(of)}]
}

// DenyNextPosting has the ledger deny the next posting that it would have made, as a charter might.
func (n *Network) DenyNextPosting(denial abi.Denial) {
	n.postingDenials = append(n.postingDenials, denial)
}

// denials are those that a test has ordered.
type denials []abi.Denial

func (d *denials) next() (denial *abi.Denial) {
	if len(*d) > 0 {
		denial, *d = &(*d)[0], (*d)[1:]
	}
	return denial
}

func deny(code, message string) *abi.Denial { return &abi.Denial{Code: code, Message: message} }

func denied(denial *abi.Denial) []byte {
	if denial == nil {
		return nil
	}
	return wire.Marshal(denial)
}

func (c *call) post(p abi.Posting) *abi.Denial {
	amount, badAmount := amountOf(p.Amount)
	_, posted := c.books.postings[p.Key]
	switch {
	case isWallet(p.To) && (c.books.paused || c.books.grants[sdk.Address(p.To)].Access == abi.AccessSuspended):
		return deny(abi.DeniedHeld, "payments are held while the network is paused or the wallet suspended")
	case p.Key == "" || len(p.Key) > maxPostingKey:
		return deny(abi.DeniedNotAllowed, "a posting's key is empty or too long")
	case !isWallet(p.From) && !isNamed(p.From), !isWallet(p.To) && !isNamed(p.To), p.From == p.To:
		return deny(abi.DeniedNotAllowed, "a posting needs two different accounts, each a lower-case address or a name")
	case isWallet(p.From) && !c.isBy(p.From):
		return deny(abi.DeniedNotAllowed, "only a wallet's own call can take from it")
	case badAmount != nil:
		return badAmount
	case posted:
		return deny(abi.DeniedDuplicate, "that posting has been made already")
	}
	if denial := c.books.checkFunds(p.Asset, amount, p.From); denial != nil {
		return denial
	}
	if denial := c.postingDenials.next(); denial != nil {
		return denial
	}
	c.books.postings[p.Key] = posting{asset: p.Asset, from: p.From, to: p.To, amount: amount}
	c.books.move(p.Asset, p.From, p.To, amount)
	return nil
}

// isBy reports whether this is the wallet's own call. Signing in is not one.
func (c *call) isBy(wallet string) bool {
	return c.header.Role == abi.RoleWallet && c.header.Caller == wallet
}

func (b *books) reverse(key string) *abi.Denial {
	p, posted := b.postings[key]
	if !posted {
		return deny(abi.DeniedNotAllowed, "there is no posting "+key+" to reverse")
	} else if p.reversed {
		return deny(abi.DeniedDuplicate, "that posting has been reversed already")
	}
	backing := []string{p.to}
	if p.from == abi.Issuer { // what was issued can be reversed after it has left for the chain
		backing = append(backing, onChain(p.to))
	}
	if denial := b.checkFunds(p.asset, p.amount, backing...); denial != nil {
		return denial
	}
	p.reversed = true
	b.postings[key] = p
	b.move(p.asset, p.to, p.from, p.amount)
	return nil
}

func amountOf(text string) (amount sdk.Amount, denial *abi.Denial) {
	if amount.UnmarshalText([]byte(text)) != nil || amount.Int().Sign() <= 0 || amount.Int().BitLen() > 256 {
		denial = deny(abi.DeniedNotAllowed, "the amount "+text+" is not a positive whole number under 2^256")
	}
	return amount, denial
}

func (b *books) checkFunds(asset string, amount sdk.Amount, accounts ...string) *abi.Denial {
	var held sdk.Amount
	for _, account := range accounts {
		held = held.Add(b.balances[holding{asset, account}])
	}
	if accounts[0] != abi.Issuer && held.Cmp(amount) < 0 {
		return deny(abi.DeniedInsufficient, accounts[0]+" holds "+held.String()+" base units of "+asset+", not "+amount.String())
	}
	return nil
}

func (b *books) move(asset, from, to string, amount sdk.Amount) {
	b.add(asset, from, amount.Neg())
	b.add(asset, to, amount)
}

func (b *books) add(asset, account string, amount sdk.Amount) {
	b.balances[holding{asset, account}] = b.balances[holding{asset, account}].Add(amount)
}
