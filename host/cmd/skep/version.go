package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Show this skep's version, and the formats that it reads",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			build, _ := debug.ReadBuildInfo() // Go takes the version from the checkout's tag or commit
			platform := runtime.GOOS + "/" + runtime.GOARCH
			return report(cmd, map[string]any{"version": build.Main.Version, "go": build.GoVersion, "platform": platform, "dataFormat": store.Format, "abi": abi.Version},
				fmt.Sprintf("skep %s (%s, %s)\ndata format %s, plugin ABI %d", build.Main.Version, build.GoVersion, platform, store.Format, abi.Version))
		},
	}
}
