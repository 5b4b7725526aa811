package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const keyPasswordVariable = "SKEP_KEY_PASSWORD"

func keyPassword(file string) (string, error) {
	if password, set := os.LookupEnv(keyPasswordVariable); set {
		return password, nil
	}
	terminal := int(os.Stdin.Fd())
	if !term.IsTerminal(terminal) {
		return "", fmt.Errorf("%s needs a password; set %s, or run this at a terminal", file, keyPasswordVariable)
	}
	fmt.Fprintf(os.Stderr, "Password for %s: ", file)
	defer fmt.Fprintln(os.Stderr)
	password, err := term.ReadPassword(terminal)
	return string(password), err
}

func addYesFlag(cmd *cobra.Command) { cmd.Flags().Bool("yes", false, "do not ask for confirmation") }

// confirm fails unless the answer is yes. It asks on stderr, since stdout may be going to a file.
func confirm(cmd *cobra.Command, question string) error {
	if yes, _ := cmd.Flags().GetBool("yes"); yes {
		return nil
	}
	fmt.Fprint(cmd.ErrOrStderr(), question, " [y/N] ")
	answers := make(chan string, 1)
	go func() {
		line, err := bufio.NewReader(cmd.InOrStdin()).ReadString('\n')
		if err != nil {
			fmt.Fprintln(cmd.ErrOrStderr()) // nobody pressed Enter
		}
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-answers:
		if answer == "y" || answer == "yes" {
			return nil
		}
		return errors.New("nothing was done; answer y, or pass --yes")
	case <-cmd.Context().Done():
		return context.Cause(cmd.Context())
	}
}
