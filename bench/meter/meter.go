// Package meter asks Linux what a process has used, and what it runs on.
package meter

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// CPU returns the user and system time of all of a process's threads. It reads
// the scheduler's clock, because /proc counts in ticks of 10 ms.
func CPU(pid int) (time.Duration, error) {
	const schedulerClock = 2
	clock := int32(^pid<<3 | schedulerClock) // as clock_getcpuclockid(3) makes it
	var used unix.Timespec
	if err := unix.ClockGettime(clock, &used); err != nil {
		return 0, fmt.Errorf("reading the CPU clock of process %d: %w", pid, err)
	}
	return time.Duration(used.Nano()), nil
}

// AnonymousMiB returns a process's resident memory without its mapped files, which the kernel can drop.
func AnonymousMiB(pid int) (float64, error) {
	var kibibytes float64
	if _, err := fmt.Sscanf(procField(fmt.Sprintf("/proc/%d/status", pid), "RssAnon"), "%f kB", &kibibytes); err != nil {
		return 0, fmt.Errorf("reading RssAnon of process %d: %w", pid, err)
	}
	return kibibytes / 1024, nil
}

// IsInMemory reports whether a directory is on tmpfs.
func IsInMemory(dir string) bool {
	const tmpfsMagic = 0x01021994
	var filesystem unix.Statfs_t
	return unix.Statfs(dir, &filesystem) == nil && filesystem.Type == tmpfsMagic
}

// Machine is what the figures were measured on.
type Machine struct {
	CPU   string `json:"cpu"`
	Cores int    `json:"cores"`
	Go    string `json:"go"`
}

// ThisMachine names the architecture where the kernel names no CPU model.
func ThisMachine() Machine {
	model := procField("/proc/cpuinfo", "model name")
	if model == "" {
		model = runtime.GOARCH
	}
	return Machine{model, runtime.NumCPU(), runtime.Version()}
}

// procField returns the value of a file's first "name: value" line, or nothing.
func procField(path, name string) string {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
