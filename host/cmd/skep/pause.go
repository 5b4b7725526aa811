package main

import (
	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/remote"
)

func pauseCommand() *cobra.Command {
	return onHost(&cobra.Command{
		Use:   "pause NETWORK",
		Short: "Stop a network's MCP, agents' writes, timers and payments at once",
		Long:  "Stop a network's MCP, agents' writes, timers and payments at once. It needs no signature and no timelock. Changes can still be applied.",
	}, setPaused(true, " is paused; skep resume starts it again."))
}

func resumeCommand() *cobra.Command {
	return onHost(&cobra.Command{Use: "resume NETWORK", Short: "End a pause"}, setPaused(false, " is running."))
}

func setPaused(paused bool, outcome string) func(*cobra.Command, remote.Network) error {
	return func(cmd *cobra.Command, network remote.Network) error {
		if err := network.SetPaused(cmd.Context(), paused); err != nil {
			return err
		}
		return report(cmd, map[string]bool{"paused": paused}, network.Name+outcome)
	}
}
