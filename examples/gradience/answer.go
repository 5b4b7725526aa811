package gradience

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// assignment is what the network posts.
type assignment struct {
	JobID  string
	Task   json.RawMessage
	TxHash common.Hash
}

var errWorkFailed = errors.New("the work failed")

// answer works once for a payment, however often it is asked, and also across a restart.
func (a *Agent) answer(ctx context.Context, given assignment) (json.RawMessage, error) {
	j, err := a.paidJob(ctx, given)
	if err != nil {
		return nil, err
	}
	file := filepath.Join(a.config.Answers, given.TxHash.Hex()+".json")
	answer, err, _ := a.working.Do(file, func() (any, error) {
		if earlier, err := os.ReadFile(file); !errors.Is(err, fs.ErrNotExist) {
			return earlier, err
		} else if j.Status != "running" {
			return nil, fmt.Errorf("%w: the job is over", errUnpaid)
		}
		return a.work(context.WithoutCancel(ctx), given, file) // a network that stops waiting asks again
	})
	text, _ := answer.([]byte)
	return text, err
}

func (a *Agent) work(ctx context.Context, given assignment, file string) ([]byte, error) {
	result, err := a.service.Work(ctx, given.Task)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errWorkFailed, err)
	}
	answer, err := json.Marshal(object{"result": result, "agentAddress": a.Address.Hex(), "timestamp": time.Now().UnixMilli(), "txHash": given.TxHash})
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(file+".part", answer, 0o600); err != nil {
		return nil, err
	}
	return answer, os.Rename(file+".part", file)
}
