package main

import (
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/lab"
	reports "github.com/skephost/skep/host/internal/report"
	"github.com/skephost/skep/host/internal/workshop"
)

func replayCommand() *cobra.Command {
	var rules, params []string
	var rescore bool
	var groupsFile string
	var files reports.Files
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Run an exported history under other rules or params, and see who gains",
		Long: `Run an export again under other rules or params, with the knock-on effects of caps, slots and timers.
What agents did is held fixed. It needs no host, chain or key.`,
		Example: `  skep replay pangle.export --rule scoring=tapered.wasm --html report.html
  skep replay pangle.export --set rewards.discovery=5,7,10
  skep replay pangle.export --rule scoring=tapered.wasm --rescore --json`,
		Args: cobra.ExactArgs(1),
		RunE: inLab(func(cmd *cobra.Command, l lab.Lab, args []string) (func() error, error) {
			variants, err := lab.Sweep(rules, params)
			if err == nil {
				err = files.Check()
			}
			var r reports.Report
			if err == nil && groupsFile != "" {
				r.Groups, err = reports.ReadGroups(groupsFile)
			}
			if err != nil {
				return nil, err
			}
			run := lab.Lab.Replay
			if rescore {
				run = lab.Lab.Rescore
			}
			if r.Results, err = l.RunAll(cmd.Context(), args[0], run, variants); err != nil {
				return nil, err
			}
			if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
				return func() error { return r.WriteJSON(cmd.OutOrStdout()) }, files.Write(r)
			}
			return func() error { return report(cmd, nil, r.String()) }, files.Write(r)
		}),
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&rules, "rule", nil, "put a module in a slot, as `SLOT=FILE.wasm`; may be repeated")
	flags.StringArrayVar(&params, "set", nil, "set a param, as `KEY=VALUE`, or sweep it, as KEY=A,B,C; may be repeated")
	flags.BoolVar(&rescore, "rescore", false, "only feed the rules their recorded inputs: quicker, with no caps and no knock-on effects")
	flags.StringVar(&groupsFile, "groups", "", "report shares by the groups in this CSV `FILE` of address,group")
	flags.StringVar(&files.CSV, "csv", "", "also write each agent's amounts to `FILE`")
	flags.StringVar(&files.HTML, "html", "", "also write a report with charts to `FILE`")
	return cmd
}

// inLab shows a progress bar during the work, and takes it away before the work's report.
func inLab(work func(*cobra.Command, lab.Lab, []string) (report func() error, err error)) func(*cobra.Command, []string) error {
	return inWorkshop(func(cmd *cobra.Command, shop *workshop.Workshop, args []string) error {
		if !signal.Ignored(syscall.SIGHUP) { // a closed terminal must not leave the history in the temporary directory
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP)
			defer stop()
			cmd.SetContext(ctx)
		}
		bar := reports.NewBar(cmd.ErrOrStderr())
		report, err := work(cmd, lab.Lab{Runtime: shop.Runtime, Progress: bar.Set}, args)
		if bar.Finish(); err != nil {
			return err
		}
		return report()
	})
}
