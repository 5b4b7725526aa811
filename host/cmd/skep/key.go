package main

import (
	"crypto/ecdsa"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/keys"
)

func keyCommand() *cobra.Command {
	var encrypted bool
	create := &cobra.Command{
		Use:     "new FILE",
		Short:   "Make a key and print its address",
		Example: "  skep key new alice.key\n  skep key new alice.json --keystore",
		Args:    cobra.ExactArgs(1),
		RunE: printAddress(func(file string) (*ecdsa.PrivateKey, error) {
			if encrypted {
				return keys.Create(file, keyPassword)
			}
			return keys.Create(file, nil)
		}),
	}
	create.Flags().BoolVar(&encrypted, "keystore", false, "write a go-ethereum keystore, with a password from a prompt or "+keyPasswordVariable)
	return group("key", "Work with signers' keys", create, &cobra.Command{
		Use:     "address FILE",
		Short:   "Print the address of a key file or a keystore",
		Example: "  skep key address data/operator.key",
		Args:    cobra.ExactArgs(1),
		RunE:    printAddress(func(file string) (*ecdsa.PrivateKey, error) { return keys.FromFile(file, keyPassword) }),
	})
}

func printAddress(keyIn func(file string) (*ecdsa.PrivateKey, error)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		key, err := keyIn(args[0])
		if err != nil {
			return err
		}
		return report(cmd, map[string]string{"address": ethsig.Address(key), "file": args[0]}, ethsig.Address(key))
	}
}
