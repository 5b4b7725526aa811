package devchain_test

import (
	"errors"
	"math/big"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/internal/devchain"
)

const payee = "0x00000000000000000000000000000000000000aa"

var plainToken = standins.NewPlainToken()

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// payment sends payee 1 wei.
func payment(from devchain.Account, nonce uint64, tipGwei int64) *types.Transaction {
	return types.MustSignNewTx(from.Key, types.LatestSignerForChainID(big.NewInt(devchain.ID)), &types.DynamicFeeTx{
		Nonce:     nonce,
		GasTipCap: big.NewInt(tipGwei * params.GWei),
		GasFeeCap: big.NewInt(10 * tipGwei * params.GWei),
		Gas:       params.TxGas,
		To:        new(common.HexToAddress(payee)),
		Value:     big.NewInt(1),
	})
}

func submit(t *testing.T, c *devchain.Chain, tx *types.Transaction) *types.Transaction {
	t.Helper()
	check(t, c.Client().SendTransaction(t.Context(), tx))
	return tx
}

func expectStatus(t *testing.T, c *devchain.Chain, tx *types.Transaction, want string) {
	t.Helper()
	_, pending, lookupErr := c.Client().TransactionByHash(t.Context(), tx.Hash())
	_, receiptErr := c.Client().TransactionReceipt(t.Context(), tx.Hash())
	holds := map[string]bool{
		"mined":   lookupErr == nil && !pending && receiptErr == nil,
		"pending": lookupErr == nil && pending && errors.Is(receiptErr, ethereum.NotFound),
		"unknown": errors.Is(lookupErr, ethereum.NotFound) && errors.Is(receiptErr, ethereum.NotFound),
	}
	if !holds[want] {
		t.Fatalf("nonce %d is not %s: pending %v, lookup %v, receipt %v", tx.Nonce(), want, pending, lookupErr, receiptErr)
	}
}

func header(t *testing.T, c *devchain.Chain, number int64) *types.Header {
	t.Helper()
	header, err := c.Client().HeaderByNumber(t.Context(), big.NewInt(number))
	check(t, err)
	return header
}

func TestNewChainAnswersAtOnce(t *testing.T) {
	t.Parallel()
	c := devchain.New(t)
	if _, err := c.Client().TransactionReceipt(t.Context(), common.Hash{1}); !errors.Is(err, ethereum.NotFound) {
		t.Errorf("an unknown receipt: %v", err)
	}
	if id, err := c.Client().ChainID(t.Context()); err != nil || id.Int64() != devchain.ID {
		t.Errorf("chain id %v, %v", id, err)
	}
	if tip, err := c.Client().SuggestGasTipCap(t.Context()); err != nil || tip.Int64() != params.GWei {
		t.Errorf("suggested tip %v, %v", tip, err)
	}
	if modules, err := c.Client().Client().SupportedModules(); err != nil || modules["net"] == "" || modules["admin"] != "" {
		t.Errorf("modules %v, %v", modules, err)
	}
}

func TestNewAccountIsFundedAndUnused(t *testing.T) {
	t.Parallel()
	c := devchain.New(t)
	account := c.NewAccount()
	key, err := crypto.HexToECDSA(account.Hex())
	check(t, err)
	if address := strings.ToLower(crypto.PubkeyToAddress(key.PublicKey).Hex()); address != account.Address {
		t.Errorf("the key is %s's, not %s's", address, account.Address)
	}
	c.Fund(account.Address, big.NewInt(7))
	if wei, nonce := c.Balance(account.Address), c.Nonce(account.Address); wei.String() != "1000000000000000000007" || nonce != 0 {
		t.Errorf("%v wei, nonce %d", wei, nonce)
	}
}

func TestContractsRunAndLeaveLogsAndHistory(t *testing.T) {
	t.Parallel()
	c := devchain.New(t)
	account, holder := c.NewAccount(), common.HexToAddress(payee)
	token := c.Deploy(account, &standins.PlainTokenMetaData, plainToken.PackConstructor(6))
	minted := c.Send(account, token, plainToken.PackMint(holder, big.NewInt(5)))
	c.Send(account, token, plainToken.PackMint(holder, big.NewInt(2)))
	if got := c.TokenBalance(token, payee); got.Int64() != 7 {
		t.Errorf("balance %v", got)
	}

	overdraft := plainToken.PackTransfer(holder, big.NewInt(1))
	if _, err := c.Call(token, overdraft); err == nil || c.Send(account, token, overdraft).Status != types.ReceiptStatusFailed {
		t.Errorf("an overdraft went through; the call gave %v", err)
	}

	c.Mine(200) // past the 128 states that a pruning node keeps
	call := ethereum.CallMsg{To: new(common.HexToAddress(token)), Data: plainToken.PackBalanceOf(holder)}
	if then, err := c.Client().CallContract(t.Context(), call, minted.BlockNumber); err != nil || new(big.Int).SetBytes(then).Int64() != 5 {
		t.Errorf("the earlier balance: %x, %v", then, err)
	}
	logs, err := c.Client().FilterLogs(t.Context(), ethereum.FilterQuery{Addresses: []common.Address{*call.To}})
	if err != nil || len(logs) != 2 || logs[0].TxHash != minted.TxHash || logs[0].BlockHash != minted.BlockHash {
		t.Errorf("logs %v, %v", logs, err)
	}
}

func TestFastBlocksKeepToTheWallClock(t *testing.T) {
	t.Parallel()
	start := time.Now().Unix()
	c := devchain.New(t)
	c.Mine(299)
	head := header(t, c, int64(rpc.LatestBlockNumber))
	if at := int64(head.Time); c.Head() != 300 || at < start || at > time.Now().Unix() {
		t.Errorf("block %d is dated %d s after the start", c.Head(), at-start)
	}
	if finalized := header(t, c, int64(rpc.FinalizedBlockNumber)).Number; finalized.Int64() != 300-64 {
		t.Errorf("block %v is finalized", finalized)
	}
}

func TestOnlyMineEmptiesThePool(t *testing.T) {
	t.Parallel()
	c := devchain.New(t)
	tx := submit(t, c, payment(c.NewAccount(), 0, 1))
	c.NewAccount()
	expectStatus(t, c, tx, "pending")
	c.Mine(1)
	expectStatus(t, c, tx, "mined")
}

func TestSendDisplacesAWaitingTransaction(t *testing.T) {
	t.Parallel()
	c := devchain.New(t)
	account := c.NewAccount()
	tx := submit(t, c, payment(account, 0, 5))
	c.Send(account, payee, nil)
	expectStatus(t, c, tx, "unknown")
}

func TestDroppedTransactionCanBeSentAgain(t *testing.T) {
	t.Parallel()
	c := devchain.New(t)
	tx := submit(t, c, payment(c.NewAccount(), 0, 1))
	c.DropPending()
	c.Mine(1)
	expectStatus(t, c, tx, "unknown")
	submit(t, c, tx)
	c.Mine(1)
	expectStatus(t, c, tx, "mined")
}

func TestCheapTransactionsWaitUnderMinTip(t *testing.T) {
	t.Parallel()
	c := devchain.New(t)
	patient, hurried := c.NewAccount(), c.NewAccount()
	c.SetMinTip(big.NewInt(3 * params.GWei))
	waiting, replaced := submit(t, c, payment(patient, 0, 2)), submit(t, c, payment(hurried, 0, 2))
	c.Mine(2)
	expectStatus(t, c, replaced, "pending")

	replacement := submit(t, c, payment(hurried, 0, 3))
	c.Mine(1)
	expectStatus(t, c, replacement, "mined")
	expectStatus(t, c, waiting, "pending")

	c.SetMinTip(new(big.Int))
	c.Mine(1)
	expectStatus(t, c, waiting, "mined")
}

func TestReorg(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		depth         int
		keepTxs       bool
		after, atLast string
	}{
		"keeping":    {2, true, "pending", "mined"},
		"forgetting": {2, false, "unknown", "unknown"},
		"deep":       {70, true, "pending", "mined"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := devchain.New(t)
			account, bystander := c.NewAccount(), c.NewAccount()
			fork := int64(c.Head())
			dropped := submit(t, c, payment(account, 0, 1))
			c.Mine(tc.depth)
			successor, unrelated := submit(t, c, payment(account, 1, 1)), submit(t, c, payment(bystander, 0, 1))
			shared, replaced, head := header(t, c, fork).Hash(), header(t, c, fork+1).Hash(), c.Head()

			c.Reorg(tc.depth, tc.keepTxs)
			if c.Head() != head+1 || header(t, c, fork).Hash() != shared || header(t, c, fork+1).Hash() == replaced {
				t.Errorf("the head went from %d to %d, or the branch does not start after block %d", head, c.Head(), fork)
			}
			if paid := c.Balance(payee); paid.Sign() != 0 || c.Nonce(account.Address) != 0 {
				t.Errorf("%v wei are still paid", paid)
			}
			expectStatus(t, c, dropped, tc.after)
			c.Mine(1)
			expectStatus(t, c, dropped, tc.atLast)
			expectStatus(t, c, unrelated, "mined")

			if !tc.keepTxs {
				expectStatus(t, c, successor, "pending")
				submit(t, c, dropped)
				c.Mine(1)
			}
			expectStatus(t, c, successor, "mined")
		})
	}
}

func TestNothingIsLostAmidMiningAndReorgs(t *testing.T) {
	t.Parallel()
	const payments = 300
	c := devchain.New(t)
	account := c.NewAccount()
	c.Mine(3) // so that no reorg undoes the funding
	stop := c.MineEvery(2 * time.Millisecond)

	var reorgs sync.WaitGroup
	defer reorgs.Wait()
	for nonce := range uint64(payments) {
		submit(t, c, payment(account, nonce, 1))
		if nonce%20 == 0 {
			reorgs.Go(func() { c.Reorg(3, true) })
		}
	}
	reorgs.Wait()
	for deadline := time.Now().Add(time.Minute); c.Balance(payee).Int64() != payments; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%v of %d payments arrived", c.Balance(payee), payments)
		}
	}

	stop()
	head := c.Head()
	time.Sleep(20 * time.Millisecond)
	if c.Head() != head {
		t.Error("mining went on after stop")
	}
}

func TestBinaryDoesNotLinkANode(t *testing.T) {
	t.Parallel()
	listed, err := exec.Command("go", "list", "-e", "-deps", "github.com/skephost/skep/host/cmd/skep").Output()
	check(t, err)
	for _, unwanted := range []string{"/internal/devchain", "/contracts/standins", "/go-ethereum/eth"} {
		if strings.Contains(string(listed), unwanted+"\n") {
			t.Errorf("skep imports %s", unwanted)
		}
	}
}
