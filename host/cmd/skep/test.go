package main

import (
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/scenario"
	"github.com/skephost/skep/host/internal/workshop"
)

func testCommand() *cobra.Command {
	var pattern string
	cmd := &cobra.Command{
		Use:   "test DIR",
		Short: "Run a project's scenarios against its real modules",
		Long: `Build the bundle or the rule in DIR, and play each scenario of DIR/scenarios/*.cue
on a fresh network, with named wallets, a virtual clock and canned facts.`,
		Example: "  skep test plugins/pangle\n  skep test plugins/pangle/rules/scoring --run bounty",
		Args:    cobra.ExactArgs(1),
		RunE: inWorkshop(func(cmd *cobra.Command, shop *workshop.Workshop, args []string) error {
			only, err := regexp.Compile(pattern)
			if err != nil {
				return fmt.Errorf("--run: %w", err)
			}
			results, err := scenario.Test(cmd.Context(), shop, args[0], only)
			if err != nil {
				return err
			}
			if err := report(cmd, results, results.String()); err != nil {
				return err
			}
			return results.Err()
		}),
	}
	cmd.Flags().StringVar(&pattern, "run", "", "play only the scenarios whose names match `REGEXP`")
	return cmd
}
