package main

import (
	"bytes"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/connect"
	"github.com/skephost/skep/host/internal/keys"
)

// asAgent completes a command whose first argument is a network's URL.
func asAgent(cmd *cobra.Command, run func(*cobra.Command, *connect.Agent, []string) error) *cobra.Command {
	file := cmd.Flags().String("key", "", "the wallet's key `FILE` or go-ethereum keystore; without it, only public tools work")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var key *ecdsa.PrivateKey
		if *file != "" {
			if key, err = keys.FromFile(*file, keyPassword); err != nil {
				return err
			}
		}
		agent, err := connect.Dial(cmd.Context(), args[0], key)
		if err != nil {
			return err
		}
		return run(cmd, agent, args[1:])
	}
	return cmd
}

func connectCommand() *cobra.Command {
	return asAgent(&cobra.Command{
		Use:   "connect URL --key FILE",
		Short: "Offer a network's tools to any MCP client, on stdio",
		Long: `Be an MCP server on stdio that passes calls on to a network. It signs in, renews the token and signs the tools' messages,
so the model never sees the key. It signs nothing else, and sends no transaction.`,
		Example: "  skep key new agent.key\n  skep connect http://127.0.0.1:8920 --key agent.key",
		Args:    cobra.ExactArgs(1),
	}, func(cmd *cobra.Command, agent *connect.Agent, _ []string) error {
		if err := agent.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), slog.Default()); cmd.Context().Err() == nil {
			return err
		}
		return nil
	})
}

func callCommand() *cobra.Command {
	var idempotencyKey string
	cmd := asAgent(&cobra.Command{
		Use:     "call URL TOOL [JSON]",
		Short:   "Call one of a network's tools, as skep connect would",
		Long:    "Call one of a network's tools, and print its reply. With - for JSON, the arguments are read from stdin. A refusal goes to stderr.",
		Example: `  skep call http://127.0.0.1:8920 discover '{"limit": 5}' --key agent.key`,
		Args:    cobra.RangeArgs(2, 3),
	}, func(cmd *cobra.Command, agent *connect.Agent, args []string) (err error) {
		arguments := []byte(append(args, "{}")[1])
		if string(arguments) == "-" {
			if arguments, err = io.ReadAll(cmd.InOrStdin()); err != nil {
				return err
			}
		}
		result, err := agent.Call(cmd.Context(), args[0], bytes.TrimPrefix(arguments, []byte("\uFEFF")), idempotencyKey)
		if err != nil {
			return err
		} else if result.IsError {
			return errors.New(result.Text())
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), result.Text())
		return err
	})
	cmd.Flags().StringVar(&idempotencyKey, "idempotency-key", "", "a `TEXT` under which a repeat does nothing")
	return cmd
}
