package main

import (
	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/keys"
)

// signerFlags is how a command gets a text signed.
type signerFlags struct {
	key, pasted string
	statement   bool
}

func (f *signerFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.key, "key", "", "sign with this key `FILE` or go-ethereum keystore")
	cmd.Flags().BoolVar(&f.statement, "statement", false, "only print the text to sign (EIP-191), for a hardware wallet")
	cmd.Flags().StringVar(&f.pasted, "signature", "", "take this `HEX` signature of that text")
	cmd.MarkFlagsMutuallyExclusive("key", "statement", "signature")
}

func printStatement(cmd *cobra.Command, text []byte) error {
	return report(cmd, map[string]string{"statement": string(text)}, string(text))
}

func (f *signerFlags) sign(text []byte) (change.Signature, error) {
	if f.key == "" {
		return change.Pasted(f.pasted, text)
	}
	key, err := keys.FromFile(f.key, keyPassword)
	if err != nil {
		return change.Signature{}, err
	}
	return change.Sign(key, text)
}
