package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

func TestThreeKindsOfSignerShipAndCancel(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	process, network := serve(t, "pangle", "--data", in("data"))
	onHost := func(args ...string) []string { return append(args, "--host", network.URL) }

	alice, hardware := succeeds(t, "", "key", "new", in("alice.key")), hosttest.NewWallet()
	fails(t, "never overwritten", "", "key", "new", in("alice.key"))
	hex, err := os.ReadFile(in("alice.key"))
	must(t, err)
	must(t, os.WriteFile(in("alice.key"), []byte("\uFEFF0x"+strings.ToUpper(strings.TrimSpace(string(hex)))+"\r\n"), 0o600))
	bobKey, err := crypto.GenerateKey()
	must(t, err)
	bob, err := keystore.NewKeyStore(dir, keystore.LightScryptN, keystore.LightScryptP).ImportECDSA(bobKey, "secret")
	must(t, err)

	charter := fmt.Sprintf("signers: [%q, %q, %q]\r\nthreshold: 3\r\ntimelock: \"1h\"\r\n", alice, bob.Address, hardware.Address)
	must(t, os.WriteFile(in("signers.cue"), []byte(charter), 0o600))
	succeeds(t, "", onHost("propose", "pangle", "--charter", in("signers.cue"), "-o", in("c"))...)
	fails(t, "signers: "+alice+" can now sign changes", "n\n", "sign", in("c"), "--key", in("data/operator.key"))
	fails(t, "no signature", "", onHost("apply", in("c"))...)
	succeeds(t, "y\n", "sign", in("c"), "--key", in("data/operator.key"))
	succeeds(t, "", onHost("apply", in("c"))...)

	for phrase, flags := range map[string][]string{
		"would change nothing":       {"--set", "rewards.discovery=10"},
		"params: rewards.discovry":   {"--set", "rewards.discovry=7"},
		"params: rewards.discovery":  {"--set", "rewards.discovery=seven"},
		"given twice":                {"--set", "rewards.discovery=1", "--set", "rewards.discovery=2"},
		"move those with --charter":  {"--rollback"},
		"as in --rollback=1":         {"--rollback", "1"},
		`["detector" "scoring"]`:     {"--rule", "payroll=" + in("signers.cue")},
		"rules/scoring.wasm":         {"--rule", "scoring=" + in("signers.cue")},
		"at least one of the flags ": nil,
	} {
		fails(t, phrase, "", append(onHost("propose", "pangle", "-o", in("refused")), flags...)...)
	}
	if _, err := os.Stat(in("refused")); err == nil {
		t.Error("a change that was refused has been written")
	}

	succeeds(t, "", onHost("propose", "pangle", "--set", "rewards.discovery=7", "-o", in("c"))...)
	fails(t, "is not a signer", "", "sign", in("c"), "--key", in("data/operator.key"), "--yes")
	succeeds(t, "", "sign", in("c"), "--key", in("alice.key"), "--yes")
	proposeTo := func(file string) []string {
		return onHost("propose", "pangle", "--set", "rewards.discovery=8", "-o", in(file))
	}
	fails(t, "holds a signed change", "", proposeTo("c")...)
	fails(t, "is not a change's file", "", proposeTo("alice.key")...)
	fails(t, "is not a bundle", "", onHost("history", "pangle", "-o", in("alice.key"))...)
	for range 2 {
		succeeds(t, "", onHost("history", "pangle", "-o", in("running.skep"))...)
	}
	fails(t, "has signed already", "", "sign", in("c"), "--key", in("alice.key"), "--yes")
	withPassword := command("sign", in("c"), "--key", bob.URL.Path, "--yes")
	withPassword.Env = append(withPassword.Env, keyPasswordVariable+"=secret")
	must(t, withPassword.Run())
	fails(t, "2 of the 3", "", onHost("apply", in("c"))...)
	statement := succeeds(t, "", "sign", in("c"), "--statement")
	fails(t, "signed another text", "", "sign", in("c"), "--signature", hardware.Sign(statement+"\n"), "--yes")
	succeeds(t, "", "sign", in("c"), "--signature", " "+hardware.Sign(statement)[2:]+"\n", "--yes")
	if applied := succeeds(t, "", onHost("apply", in("c"))...); !strings.Contains(applied, "pending until") {
		t.Errorf("apply says %q", applied)
	}

	agent := pangletest.Join(network)
	succeeds(t, "", onHost("pause", "pangle")...)
	agent.DiscoverAny().Refusal(503, "paused")
	succeeds(t, "", onHost("resume", "pangle")...)
	agent.DiscoverAny().OK()

	must(t, process.Process.Kill())
	_ = process.Wait() // it was killed
	_, network = serve(t, "pangle", "--data", in("data"))
	if history := succeeds(t, "", onHost("history", "pangle")...); !strings.Contains(history, "10 → 7") || !strings.Contains(history, ethsig.Address(bobKey)) {
		t.Errorf("the history does not show the pending change:\n%s", history)
	}
	fails(t, "is not a signer", "", onHost("cancel", "pangle", "--data", in("data"))...)
	cancellation := succeeds(t, "", onHost("cancel", "pangle", "--statement")...)
	succeeds(t, "", onHost("cancel", "pangle", "--signature", hardware.Sign(cancellation))...)
	fails(t, "cancelled this change", "", onHost("apply", in("c"))...)
	for range 2 { // over one that was cancelled, and then over one that is unsigned
		succeeds(t, "", proposeTo("c")...)
	}

	byAlice := []string{"sign", in("c"), "--key", in("alice.key")}
	if said := answerAfter(t, func() { succeeds(t, "", proposeTo("c")...) }, byAlice...); !strings.Contains(said, "now holds another change") {
		t.Errorf("with the file replaced meanwhile, sign says %q", said)
	}
	byHardware := hardware.Sign(succeeds(t, "", "sign", in("c"), "--statement"))
	answerAfter(t, func() { succeeds(t, "", "sign", in("c"), "--signature", byHardware, "--yes") }, byAlice...)
	fails(t, "2 of the 3", "", onHost("apply", in("c"))...)
}

// answerAfter runs a command up to its question, answers y once something else has happened, and returns the rest of its stderr.
func answerAfter(t *testing.T, meanwhile func(), args ...string) string {
	t.Helper()
	cmd := command(args...)
	stdin, err := cmd.StdinPipe()
	must(t, err)
	defer stdin.Close()
	pipe, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	stderr := bufio.NewReader(pipe)
	for read := ""; !strings.HasSuffix(read, "[y/N]"); {
		read, err = stderr.ReadString(']')
		must(t, err)
	}
	meanwhile()
	_, err = io.WriteString(stdin, "y\n")
	must(t, err)
	rest, err := io.ReadAll(stderr)
	must(t, err)
	_ = cmd.Wait() // a failure is in what it said
	return string(rest)
}

func TestAKillDuringAMigrationLosesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	for _, name := range []string{"probe", "library"} {
		succeeds(t, "", "build", filepath.Join(repository, "host", "testdata", name), "-o", in(name))
	}
	process, network := serve(t, in("probe"), "--data", in("data"))
	const books = 150
	for i := range books {
		network.Post("/shelve", hosttest.Object{"title": fmt.Sprint(i), "shelf": "top", "year": 1999}).OK()
	}
	shelf := network.Get("/shelf?shelf=top").Is("#", books).Text
	status := func() hosttest.Reply { return network.AsOperator().Get("/_skep/networks/probe/status") }
	propose := func(params ...string) {
		succeeds(t, "", append([]string{"propose", "probe", "--host", network.URL, "--bundle", in("library"), "-o", in("c")}, params...)...)
		succeeds(t, "", "sign", in("c"), "--key", in("data/operator.key"), "--yes")
	}
	killAndRestart := func() {
		must(t, process.Process.Kill())
		_ = process.Wait() // it was killed
		process, network = serve(t, in("probe"), "--data", in("data"))
		if now := network.Get("/shelf?shelf=top").Text; now != shelf {
			t.Fatalf("the shelf was %s and is %s", shelf, now)
		}
	}

	dawdle := fmt.Sprint("dawdleUntil=", time.Now().Add(time.Hour).Unix())
	fails(t, "the migration is not done after", "", "propose", "probe", "--host", network.URL, "--bundle", in("library"), "--set", dawdle, "-o", in("c"))
	propose("--set", dawdle, "--no-replay")
	signed, err := os.ReadFile(in("c"))
	must(t, err)
	network.AsOperator().Post("/_skep/networks/probe/changes", string(signed)).Is("state", "migrating")
	killAndRestart()
	hosttest.Eventually(t, "the books are rewritten", func() bool {
		entries, _ := json.Number(status().At("journal.entries")).Int64()
		return entries > books+20
	})
	killAndRestart()
	succeeds(t, "", "cancel", "probe", "--host", network.URL, "--data", in("data"))
	killAndRestart()
	network.Post("/shelve", hosttest.Object{"title": "last", "shelf": "top", "year": 1990}).OK()
	status().Is("latest.state", "cancelled")

	propose()
	succeeds(t, "", "apply", in("c"), "--host", network.URL)
	network.Get("/decade/1990").Is("#", books+1)
}

func TestDevReloadsOnSaveAndOutlivesAMistake(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "notes")
	succeeds(t, "", "new", dir, "--from", "starter")
	dev := command("dev", dir, "--json", "--listen", "127.0.0.1:0")
	reports := json.NewDecoder(start(t, dev))
	var serving struct {
		Data     string
		Networks []struct{ URL string }
	}
	must(t, reports.Decode(&serving))
	agent, _ := hosttest.Client{T: t, URL: serving.Networks[0].URL}.SignIn(hosttest.NewWallet())
	post := func() hosttest.Reply { return agent.Tool("post", hosttest.Object{"text": "hello"}) }
	version := 1
	save := func(file, old, replacement string, wantVersion int, wantError string) {
		t.Helper()
		replaceIn(t, filepath.Join(dir, file), old, replacement)
		var reload struct {
			Version int
			Changed bool
			Error   string
		}
		if must(t, reports.Decode(&reload)); reload.Version != wantVersion || !strings.Contains(reload.Error, wantError) || wantError == "" && reload.Error != "" {
			t.Fatalf("after %q: %+v", replacement, reload)
		}
		if reload.Changed != (wantVersion != version) {
			t.Errorf("after version %d: %+v", version, reload)
		}
		version = wantVersion
	}

	post().Is("points", 10)
	save("rules/reward/main.go", "/ work.Nth", "/ work.Nht", 1, "main.go:")
	post().Is("points", 5)
	save("rules/reward/main.go", "/ work.Nht", "+ work.Nth", 2, "")
	post().Refusal(200, "over_cap")
	save("charter.cue", `perWallet: "20"`, `perWallet: "99"`, 3, "")
	post().Is("points", 13)
	save("bundle.cue", "nth!:", "number!:", 3, "nth")
	save("bundle.cue", "number!:", "nth!:", 3, "")
	save("bundle.cue", "*10 |", "*20 |", 4, "")
	post().Is("points", 24)

	must(t, dev.Process.Signal(os.Interrupt))
	must(t, dev.Wait())
	if _, err := os.Stat(serving.Data); err == nil {
		t.Errorf("%s is left", serving.Data)
	}
}
