package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/change"
)

func signCommand() *cobra.Command {
	var signer signerFlags
	cmd := &cobra.Command{
		Use:   "sign CHANGE",
		Short: "Show what a change does, and add a signature to its file",
		Long:  "Show what a change does and which limits it loosens, ask, and add a signature to its file. It needs no host.",
		Example: `  skep sign lower.change --key alice.key
  skep sign lower.change --statement
  skep sign lower.change --signature 0x…`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := change.ReadFile(args[0])
			if err != nil {
				return err
			}
			review, err := file.Review()
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "%s\n\n", review)
			if signer.statement {
				return printStatement(cmd, file.Change.Statement())
			}
			signature, err := signer.sign(file.Change.Statement())
			if err == nil {
				err = file.Add(signature) // to refuse it before asking
			}
			if err == nil {
				err = confirm(cmd, "Sign this as "+signature.Signer+"?")
			}
			if err == nil {
				file, err = change.AddToFile(args[0], &file.Change.Terms, signature)
			}
			if err != nil {
				return err
			}
			review.Signed = file.Change.Signers()
			return report(cmd, review, review.NextStep(args[0]))
		},
	}
	signer.addTo(cmd)
	cmd.MarkFlagsOneRequired("key", "statement", "signature")
	addYesFlag(cmd)
	return cmd
}
