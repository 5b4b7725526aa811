package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/remote"
	"github.com/skephost/skep/host/internal/workshop"
)

func proposeCommand() *cobra.Command {
	var proposal remote.Proposal
	var output string
	var at hostFlags
	cmd := &cobra.Command{
		Use:   "propose NETWORK -o CHANGE",
		Short: "Write a change to a running network, for its signers",
		Long: `Write a file that changes a running network's rules, bundle, params or charter, or rolls them back.
The new version is first tried on recent history, and refused if it traps or breaks a guard there.
Nothing changes until the file is signed and applied.`,
		Example: `  skep propose pangle --rule scoring=scoring.wasm -o scoring.change
  skep propose pangle --set rewards.discovery=7 --note "Discoveries are overpaid" -o lower.change
  skep propose pangle --charter signers.cue -o signers.change
  skep propose pangle --rollback -o back.change`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 2 && proposal.Rollback == remote.Previous {
				return errors.New("a version to go back to needs an equals sign, as in --rollback=" + slices.Min(args)) // digits sort before a name
			}
			return cobra.ExactArgs(1)(cmd, args)
		},
		RunE: inWorkshop(func(cmd *cobra.Command, shop *workshop.Workshop, args []string) error {
			network, err := at.asOperator(args[0])
			if err != nil && !proposal.NoReplay { // all else that it reads is public
				return fmt.Errorf("recent history cannot be replayed: %w, or pass --no-replay", err)
			}
			file, err := network.Propose(cmd.Context(), shop, proposal)
			if err != nil {
				return err
			}
			review, err := file.Review()
			if err == nil {
				err = network.SaveChange(cmd.Context(), file, output)
			}
			if err != nil {
				return err
			}
			return report(cmd, review, review.String()+"\n\n"+review.NextStep(output))
		}),
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&proposal.Rules, "rule", nil, "put a module in a slot, as `SLOT=FILE.wasm`; may be repeated")
	flags.StringVar(&proposal.Bundle, "bundle", "", "run this .skep `FILE`, or this binary's stock bundle of that name")
	flags.StringArrayVar(&proposal.Params, "set", nil, "set a param, as `KEY=VALUE`; may be repeated")
	flags.StringVar(&proposal.Charter, "charter", "", "lay this CUE or JSON `FILE` over the charter")
	flags.StringVar(&proposal.Rollback, "rollback", "", "go back to the previous version, or with = to this `VERSION`; the signers stay")
	flags.Lookup("rollback").NoOptDefVal = remote.Previous
	flags.Uint64Var(&proposal.Withdraw, "withdraw", 0, "move work that is pinned to this `VERSION`, or a later one, to the new rules")
	flags.StringVar(&proposal.Note, "note", "", "say why, in `TEXT` that is signed and public")
	flags.BoolVar(&proposal.NoReplay, "no-replay", false, "do not replay recent history under it; the signed text then says so")
	flags.StringVarP(&output, "output", "o", "", "the `FILE` to write")
	cmd.MarkFlagsOneRequired("rule", "bundle", "set", "charter", "rollback", "withdraw")
	_ = cmd.MarkFlagRequired("output") // it fails only for a flag that does not exist
	at.addTo(cmd)
	return cmd
}
