package chain

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
	"golang.org/x/time/rate"
)

const (
	defaultExplorerRate = 2  // Etherscan's free plan allows 3
	explorerPageSize    = 50 // rows have their calldata, and so many of the largest fit in a reply
)

// Explorer says where a chain's Etherscan-style API is.
type Explorer struct {
	URL, Key  string
	PerSecond float64 // 0 means 2
}

// explorer lists what a node cannot: the transfers of one wallet.
type explorer struct {
	Explorer
	chainID uint64
	timeout time.Duration
	client  *http.Client
	pace    *rate.Limiter
}

func newExplorer(s settings, client *http.Client) *explorer {
	if s.explorerConfig == nil {
		return nil
	}
	pace := rate.NewLimiter(rate.Limit(cmp.Or(s.explorerConfig.PerSecond, defaultExplorerRate)), 1)
	return &explorer{*s.explorerConfig, s.id, s.timeout, client, pace}
}

// transfer is a row of an explorer's list.
type transfer struct {
	Block      uint64  `json:"blockNumber,string"`
	Hash       string  `json:"hash"`
	ParentHash string  `json:"transactionHash"` // takes the place of Hash in Blockscout's internal ones
	From       address `json:"from"`
	To         string  `json:"to"`
	Created    string  `json:"contractAddress"`
	Value      string  `json:"value"`
	IsError    string  `json:"isError"`
}

func (t transfer) complete() bool {
	return t.From != "" && t.Value != "" && strings.Trim(t.Value, "0123456789") == ""
}

func (t transfer) tx() hash { return hash(strings.ToLower(cmp.Or(t.Hash, t.ParentHash))) }

func (t transfer) funds(wallet string) bool {
	return strings.EqualFold(cmp.Or(t.To, t.Created), wallet) && string(t.From) != wallet &&
		t.IsError != "1" && strings.Trim(t.Value, "0") != ""
}

// page returns part of one of a wallet's lists, oldest first. Every error is a *fault, which holds no secret.
func (e *explorer) page(ctx context.Context, list, wallet string, number int) ([]transfer, error) {
	method := "the explorer's " + list
	if e.pace.Wait(ctx) != nil {
		return nil, &fault{method, "timed out behind other requests", true}
	}
	body, err := e.get(ctx, map[string]string{
		"module": "account", "action": list, "address": wallet,
		"sort": "asc", "page": strconv.Itoa(number), "offset": strconv.Itoa(explorerPageSize),
	})
	if err != nil {
		return nil, describe(method, err)
	}
	return transfersIn(method, body)
}

func (e *explorer) get(ctx context.Context, params map[string]string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, e.timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, e.URL, nil)
	if err != nil {
		return nil, err
	}
	request.URL.RawQuery = e.query(request.URL.Query(), params)
	response, err := e.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, rpc.HTTPError{StatusCode: response.StatusCode}
	}
	return io.ReadAll(response.Body)
}

func (e *explorer) query(own url.Values, params map[string]string) string {
	for name, value := range params {
		own.Set(name, value)
	}
	if own.Set("chainid", decimal(e.chainID)); e.Key != "" {
		own.Set("apikey", e.Key)
	}
	return own.Encode()
}

// transfersIn reads a reply. An error has HTTP status 200 and the same "status" as an empty list, so only the wording tells them apart.
func transfersIn(method string, body []byte) (rows []transfer, err error) {
	var reply struct {
		Status, Message string
		Result          json.RawMessage
	}
	if json.Unmarshal(body, &reply) != nil {
		return nil, malformed(method)
	}
	saysNone := reply.Status == "0" && (reply.Message == "No transactions found" || reply.Message == "No internal transactions found")
	if reply.Status != "1" && !saysNone {
		return nil, &fault{method, refusalIn(strings.ToLower(reply.Message + string(reply.Result))), true}
	}
	if json.Unmarshal(reply.Result, &rows) != nil || rows == nil {
		return nil, malformed(method)
	}
	for _, row := range rows {
		if !row.complete() {
			return nil, malformed(method)
		}
	}
	return rows, nil
}

// refusalIn words a refusal for the operator, since the explorer's own text may echo the key.
func refusalIn(text string) string {
	switch {
	case strings.Contains(text, "limit"):
		return "refused for its rate limit"
	case strings.Contains(text, "api key"):
		return "refused for its API key"
	case strings.Contains(text, "chain"):
		return "refused for this chain"
	}
	return "refused"
}
