package chain

import (
	"context"
	"errors"
)

// HasCode reports whether the address holds code in the latest block.
// A wallet that has delegated under EIP-7702 does.
func (c *Chains) HasCode(ctx context.Context, name, addr string) (bool, error) {
	p := c.find(name)
	if p == nil {
		return false, ErrNotServed
	}
	return p.hasCode(ctx, addr)
}

func (p *pool) hasCode(ctx context.Context, addr string) (bool, error) {
	var account address
	if setHex(&account, addr, addressSize) != nil {
		return false, errors.New("an address must be 0x and 40 hex digits")
	}

	var has bool
	err := p.ask(ctx, func(ctx context.Context, n *node) error {
		const method = "eth_getCode"
		var code data
		if err := n.call(ctx, &code, method, account, "latest"); err != nil {
			return err
		}
		if code == "" {
			return malformed(method)
		}
		has = code != "0x"
		return nil
	})
	return has, err
}
