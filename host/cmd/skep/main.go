// Command skep runs agent networks from signed bundles of WebAssembly plugins.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/workshop"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, nil)))

	root := &cobra.Command{
		Use:           "skep",
		Short:         "Run agent networks from signed bundles of WebAssembly plugins",
		SilenceErrors: true,
		// Once the command line has parsed, an error is no matter of usage.
		PersistentPreRun: func(cmd *cobra.Command, _ []string) {
			cmd.SilenceUsage = true
			if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
				slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
			}
		},
	}
	root.PersistentFlags().Bool("json", false, "report and log as JSON")
	section := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
		}
		root.AddCommand(commands...)
	}
	cobra.EnableCommandSorting = false
	section("Run networks", serveCommand(), statusCommand(), pauseCommand(), resumeCommand(), deployCommand(), reconcileCommand(), backupCommand(), restoreCommand())
	section("Write rules and bundles", newCommand(), testCommand(), devCommand(), buildCommand(), inspectCommand(), ruleCommand())
	section("Change a running network", keyCommand(), proposeCommand(), signCommand(), applyCommand(), cancelCommand(), historyCommand())
	section("Join a network", connectCommand(), callCommand())
	section("Study a history", exportCommand(), verifyCommand(), replayCommand())
	root.AddCommand(versionCommand())
	if err := root.ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "skep:", err)
		os.Exit(1)
	}
}

func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(commands...)
	return cmd
}

// report prints text, or value if --json was given.
func report(cmd *cobra.Command, value any, text string) error {
	if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(value)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), text)
	return err
}

func inWorkshop(run func(*cobra.Command, *workshop.Workshop, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		shop, err := workshop.Open(slog.Default())
		if err != nil {
			return err
		}
		defer shop.Close()
		return run(cmd, shop, args)
	}
}
