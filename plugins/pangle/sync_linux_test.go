package pangle_test

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

// A kill cannot show this, as the kernel still writes out what a dead process left.
// But Badger's logs are mapped files, and the kernel says which of their pages have yet to reach the disk.
func TestFault20AReplyLeavesOnlyAfterTheSync(t *testing.T) {
	n := startOffline(t)
	const tmpfs = 0x01021994
	var filesystem syscall.Statfs_t
	if err := syscall.Statfs(n.Config.Data, &filesystem); err != nil || filesystem.Type == tmpfs {
		t.Skip("the temporary directory is in memory, where nothing is ever synced")
	}
	a := n.join()
	for range 20 {
		a.DiscoverAny().OK()
		mappings, err := os.ReadFile("/proc/self/smaps")
		if err != nil {
			t.Fatal(err)
		}
		logs, file := 0, ""
		for line := range strings.Lines(string(mappings)) {
			fields := strings.Fields(line)
			if !strings.HasSuffix(fields[0], ":") {
				file = fields[len(fields)-1]
			}
			isLog := strings.HasPrefix(file, n.Config.Data) && (strings.HasSuffix(file, ".mem") || strings.HasSuffix(file, ".vlog"))
			if isLog && strings.HasSuffix(fields[0], "_Dirty:") {
				if logs++; fields[1] != "0" {
					t.Fatalf("after the reply, %s kB of %s are not on the disk", fields[1], file)
				}
			}
		}
		if logs == 0 {
			t.Fatal("no log of the store is mapped")
		}
	}
}
