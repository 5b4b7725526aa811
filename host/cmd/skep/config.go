package main

import (
	"github.com/spf13/cobra"

	"github.com/skephost/skep/host"
)

// configFlags is how the commands that reach a chain are told of it.
type configFlags struct {
	file string
	rpcs []string
}

func (f *configFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.file, "config", "", "a CUE or JSON config `FILE`")
	cmd.Flags().StringArrayVar(&f.rpcs, "rpc", nil, "reach a chain through a JSON-RPC node, as `CHAIN=URL`; may be repeated")
}

func (f *configFlags) load() (host.Config, error) {
	config, err := host.LoadConfig(f.file)
	config.KeyPassword = keyPassword
	for _, rpc := range f.rpcs {
		if err == nil {
			err = config.AddRPC(rpc)
		}
	}
	return config, err
}
