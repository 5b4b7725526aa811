package main

import (
	"cmp"
	"errors"
	"time"

	"github.com/skephost/skep/plugins/ergo/utxo"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const chainRetry = 20 * time.Second

// source is one of the charter's services, with the paths at which it tells of the chain.
type source struct {
	sdk.Service
	info, box, spentBox, unspentAt string
}

// sources are asked in this order, until one answers. A node's set of unspent boxes is never behind its height.
var sources = []source{
	{Service: "node", info: "/info", box: "/utxo/byId/", spentBox: "/blockchain/box/byId/"},
	{Service: "explorer", info: "/api/v1/info", box: "/api/v1/boxes/", spentBox: "/api/v1/boxes/", unspentAt: "/api/v1/boxes/unspent/byAddress/"},
}

// askChain returns nil once a source has answered.
func askChain(ask func(source) error) error {
	refusal := errNoSource
	for _, s := range sources {
		if !s.Served() {
			continue
		}
		err := ask(s)
		if err == nil {
			return nil
		}
		refusal = errChainDown.Because("the " + string(s.Service) + ": " + err.Error()).RetryIn(chainRetry)
	}
	return refusal
}

func chainHeight() (height int64, err error) {
	err = askChain(func(s source) (err error) {
		height, err = heightIn(s.Get(s.info))
		return err
	})
	return height, err
}

// findBox returns no box, and no error, only if a source says that there is none.
func findBox(id, address string) (box *utxo.Sighting, height int64, err error) {
	err = askChain(func(s source) (err error) {
		info, byID := s.Get(s.info), s.Get(s.box+id)
		if height, err = heightIn(info); err != nil {
			return err
		}
		box, err = boxIn(byID, utxo.ParseSighting, id)
		if err == nil && box == nil && s.unspentAt != "" { // an explorer may list a box that it cannot find by its id
			box, err = boxIn(s.Get(s.unspentAt+address+"?limit=50"), utxo.FindSighting, id)
		}
		return err
	})
	return box, height, err
}

// spenderOf returns the transaction that spent a box, or "" if none is known yet.
func spenderOf(id string) (tx string) {
	_ = askChain(func(s source) error {
		box, err := boxIn(s.Get(s.spentBox+id), utxo.ParseSighting, id)
		if box == nil { // as from a node with no index
			return cmp.Or(err, errors.New("it has no such box"))
		}
		tx = box.SpentBy
		return nil
	})
	return tx
}

func boxIn(fact sdk.Fact[abi.Response], parse func([]byte, string) (*utxo.Sighting, error), id string) (*utxo.Sighting, error) {
	if response := fact.Get(); response != nil {
		return parse([]byte(response.Body), id)
	} else if !fact.Absent() {
		return nil, errors.New(fact.Unavailable())
	}
	return nil, nil
}

type chainInfo struct {
	Network        string `json:"network"`
	NodeHeight     int64  `json:"fullHeight"`
	ExplorerHeight int64  `json:"height"`
}

var infoCodec = wire.For[chainInfo]()

func heightIn(fact sdk.Fact[abi.Response]) (int64, error) {
	var info chainInfo
	response := fact.Get()
	if response == nil {
		return 0, errors.New(cmp.Or(fact.Unavailable(), "it has no info"))
	}
	err := infoCodec.Decode([]byte(response.Body), &info)
	switch height := cmp.Or(info.NodeHeight, info.ExplorerHeight); {
	case err != nil, height <= 0:
		return 0, errors.New("it gives no height")
	case info.Network == "mainnet":
		return 0, errors.New("it is on mainnet, which is disabled")
	default:
		return height, nil
	}
}
