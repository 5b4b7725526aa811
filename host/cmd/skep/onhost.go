package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/remote"
	"github.com/skephost/skep/host/internal/store"
)

const (
	adminKeyVariable = "SKEP_ADMIN_KEY"
	hostVariable     = "SKEP_HOST"
)

func adminKeyFromEnvironment() string { return strings.TrimSpace(os.Getenv(adminKeyVariable)) }

// hostFlags is how a command finds a running host.
type hostFlags struct{ url, data string }

func (f *hostFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.url, "host", cmp.Or(os.Getenv(hostVariable), "http://127.0.0.1:8920"), "the `URL` of the running host; "+hostVariable+" sets the default")
	cmd.Flags().StringVar(&f.data, "data", "data", "its data `DIR`, for the keys there; "+adminKeyVariable+" comes first")
}

// asAnyone sends no admin key, since the host may be someone else's.
func (f *hostFlags) asAnyone(name string) remote.Network {
	return remote.Network{Host: f.url, Name: name}
}

func (f *hostFlags) asOperator(name string) (network remote.Network, err error) {
	network = f.asAnyone(name)
	if network.AdminKey = adminKeyFromEnvironment(); network.AdminKey != "" {
		return network, nil
	}
	if network.AdminKey, err = host.AdminKeyIn(f.data); err != nil {
		return network, fmt.Errorf("%w; set %s, or name the host's directory with --data", err, adminKeyVariable)
	}
	return network, nil
}

// stream reads the data directory, unless a host is running on it or is named.
func (f *hostFlags) stream(cmd *cobra.Command, name string, offline func() (io.ReadCloser, error), online func(remote.Network) (io.ReadCloser, error)) (io.ReadCloser, error) {
	if !cmd.Flags().Changed("host") && (os.Getenv(hostVariable) == "" || cmd.Flags().Changed("data")) {
		stream, err := offline()
		if !errors.Is(err, store.ErrInUse) && (!errors.Is(err, fs.ErrNotExist) || cmd.Flags().Changed("data")) {
			return stream, err
		}
	}
	network, err := f.asOperator(name)
	if err != nil {
		return nil, err
	}
	return online(network)
}

// onHost completes an operator's command about one network.
func onHost(cmd *cobra.Command, run func(*cobra.Command, remote.Network) error) *cobra.Command {
	var at hostFlags
	at.addTo(cmd)
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		network, err := at.asOperator(args[0])
		if err != nil {
			return err
		}
		return run(cmd, network)
	}
	return cmd
}
