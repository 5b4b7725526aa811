package pheromone_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"

	"github.com/skephost/skep/contracts/pheromone"
)

// A setter for the renderer, a second way to mint or a payable method would each show here.
func TestNothingElseChangesStateAndNothingTakesCoin(t *testing.T) {
	const owned = " acceptOwnership transferOwnership"
	for meta, want := range map[*bind.MetaData]string{
		&pheromone.AgentGateMetaData:   "",
		&pheromone.AntRendererMetaData: "",
		&pheromone.AntsMetaData: "commit reveal proveAncestors setFirstMint proposeMint cancelMintProposal executeMintProposal " +
			"lockMint approve setApprovalForAll transferFrom safeTransferFrom safeTransferFrom" + owned,
		&pheromone.MintMetaData:        "mint pause resume setAdmission setVerifier setGuardian setKeeper" + owned,
		&pheromone.MarketMetaData:      "list buy buyMany cancel cancelMany setTradeGate" + owned,
		&pheromone.ColoniesMetaData:    "lock unlock openEarly" + owned,
		&pheromone.MiningTokenMetaData: "claim setVerifier approve transfer transferFrom" + owned,
	} {
		parsed, err := meta.ParseABI()
		check(t, err)
		var writers []string
		takesCoin := parsed.HasReceive() || parsed.HasFallback()
		for _, method := range parsed.Methods {
			takesCoin = takesCoin || method.IsPayable()
			if !method.IsConstant() {
				writers = append(writers, method.RawName)
			}
		}
		equal(t, "methods", slices.Sorted(slices.Values(writers)), slices.Sorted(strings.FieldsSeq(want)))
		equal(t, "takes coin", takesCoin, false)
	}
}

func TestTheManualNamesTestsThatExist(t *testing.T) {
	files, err := filepath.Glob("*_test.go")
	check(t, err)
	var source []byte
	for _, file := range files {
		content, err := os.ReadFile(file)
		check(t, err)
		source = append(source, content...)
	}
	manual, err := os.ReadFile("../../plugins/pheromone/CONTRACTS.md")
	check(t, err)
	names := regexp.MustCompile(`\bTest[A-Z]\w+`).FindAllString(string(manual), -1)
	if len(names) == 0 {
		t.Error("the manual names no test")
	}
	for _, name := range names {
		if !strings.Contains(string(source), "func "+name+"(") {
			t.Errorf("there is no %s", name)
		}
	}
}
