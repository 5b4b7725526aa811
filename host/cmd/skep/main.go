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
		PersistentPreRun: func(cmd *cobra.Command, _ []string) { cmd.SilenceUsage = true },
	}
	root.PersistentFlags().Bool("json", false, "report as JSON")
	root.AddCommand(serveCommand(), deployCommand(), statusCommand(), reconcileCommand(), buildCommand(), testCommand(), inspectCommand(), ruleCommand())
	if err := root.ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "skep:", err)
		os.Exit(1)
	}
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
