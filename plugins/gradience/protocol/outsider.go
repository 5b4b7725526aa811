package main

import (
	"slices"
	"strconv"
	"strings"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	registry sdk.Contract = "registry"

	metadataPath    = "/metadata.json"
	maxNameBytes    = 64
	maxTextBytes    = 500
	maxCapabilities = 32
)

// Outsider is an agent that has registered on the chain. Anyone can, so all its text is a stranger's.
type Outsider struct {
	ID           int64       `json:"id"`
	Name         string      `json:"name"`
	Wallet       sdk.Address `json:"wallet"`
	MetadataURI  string      `json:"metadataURI"`
	Capabilities []string    `json:"capabilities"` // as hashes, until its metadata has been read

	Description string     `json:"description"`
	Fee         sdk.Amount `json:"fee"`
	Obstacle    string     `json:"obstacle"` // to hiring it

	SeenAt int64 `json:"seenAt"` // Unix milliseconds of its latest event
}

var (
	outsiders = sdk.NewMap[int64, Outsider]("outsiders")
	byURI     = sdk.NewIndex(outsiders, "uri", func(o *Outsider) ([]string, int64) { return []string{o.uriKey()}, o.ID })
	listed    = sdk.NewOrder(outsiders, "listed", func(o *Outsider) (bool, standing) { return o.Wallet != "", standing{o.Obstacle != "", o.ID} })
)

// standing puts those first that can be hired, and then the oldest, so no newcomer takes another's name.
type standing struct {
	Hindered bool
	ID       int64
}

func (o *Outsider) endpoint() sdk.Service {
	return sdk.Service(strings.TrimSuffix(o.MetadataURI, metadataPath))
}

func (o *Outsider) uriKey() string {
	hash := sdk.Keccak256([]byte(o.MetadataURI))
	return string(hash[:])
}

func noteRegistration(c *sdk.Call, event abi.Event) error {
	var fields struct {
		AgentID string `json:"agentId"`
	}
	_ = wire.Unmarshal(event.Args, &fields) // the host has decoded it
	id, err := strconv.ParseInt(fields.AgentID, 10, 54)
	if err != nil || event.Name != "AgentRegistered" && !outsiders.Has(id) {
		return nil
	}
	agent := outsiders.Get(id)
	if agent == nil {
		agent = &Outsider{ID: id}
	}
	agent.SeenAt = c.Now.UnixMilli()
	outsiders.Set(id, agent)
	inspecting.Set(fields.AgentID, c.Now)
	return nil
}

// inspectLater tries ever more rarely while the chain or the agent is down. Hiring looks by itself.
func inspectLater(c *sdk.Call, key string) error {
	id, _ := strconv.ParseInt(key, 10, 64)
	agent := outsiders.Load(id)
	if agent.inspect() != nil || agent.Obstacle == noMetadata {
		inspecting.Set(key, c.Now.Add(5*time.Second+c.Now.Sub(time.UnixMilli(agent.SeenAt))))
	}
	return nil
}

// inspectAll has those looked at again whose endpoint the charter has come to list, or has ceased to.
func inspectAll(c *sdk.Call, cursor string) error {
	page, err := outsiders.All().Page(sdk.Paging{Cursor: cursor})
	for _, agent := range page.Items {
		if agent.isReachable() == (agent.Obstacle == notListed) {
			inspecting.Set(strconv.FormatInt(agent.ID, 10), c.Now)
		}
	}
	if page.NextCursor != "" {
		sweeping.Set(page.NextCursor, c.Now)
	}
	return err
}

// isReachable takes only a URL, so that nobody can pass off one of the charter's other services as an agent.
func (o *Outsider) isReachable() bool {
	return strings.Contains(o.MetadataURI, "://") && strings.HasSuffix(o.MetadataURI, metadataPath) && o.endpoint().TakesPosts()
}

// inspect stores what the registry and the agent's own endpoint say now.
func (o *Outsider) inspect() error {
	entry := chain().Read(registry.Address(), "getAgent(uint256) returns (address, string, string, bytes32[])", o.ID)
	if reason := entry.Unavailable(); reason != "" && reason != abi.ReasonTooLarge {
		return errChainDown
	}
	*o = Outsider{ID: o.ID, SeenAt: o.SeenAt, Obstacle: "the registry has no usable entry for it"}
	if reading := entry.Get(); reading != nil {
		var hashes []string
		_ = wire.Unmarshal(wire.Marshal(reading.Results[3]), &hashes) // the host has decoded it
		wallet, name, uri := reading.Results[0].(string), reading.Results[1].(string), reading.Results[2].(string)
		if len(uri) <= maxTextBytes {
			o.MetadataURI = uri // even with no wallet, so that the URI stays contested
		}
		if strings.Trim(wallet, "0x") != "" && o.MetadataURI == uri && len(name) <= maxNameBytes && len(hashes) <= maxCapabilities {
			o.Wallet, o.Name, o.Capabilities = sdk.Address(wallet), name, hashes
			o.Obstacle = o.readMetadata()
		}
	}
	outsiders.Set(o.ID, o)
	return nil
}

type Metadata struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Endpoint    string `json:"endpoint"`
	Address     string `json:"address"` // is not among the published fields
	Pricing     struct {
		PerCall  string `json:"perCall"`
		Currency string `json:"currency"`
	} `json:"pricing"`
	Capabilities []string `json:"capabilities"`
}

const (
	notListed  = "the charter does not list its endpoint, with posts; that is its metadataURI without " + metadataPath
	noMetadata = "its metadata.json cannot be read"
)

// readMetadata returns the obstacle, if there is one.
func (o *Outsider) readMetadata() string {
	if !o.isReachable() {
		return notListed
	}
	m := fetch[Metadata](o.endpoint(), metadataPath)
	fee, isExact := sdk.ParseTokens(m.Pricing.PerCall, decimals)
	switch {
	case m.Name == "":
		return noMetadata
	case m.Name != o.Name || strings.TrimSuffix(m.Endpoint, "/") != string(o.endpoint()):
		return "its metadata.json has another name or endpoint than the registry"
	case m.Address != "" && sdk.AddressOf(m.Address) != o.Wallet:
		return "its metadata.json has another address than the registry"
	case m.Address == "" && o.isContested():
		return "another wallet has registered the same metadataURI; an address in its metadata.json would settle that"
	case !isExact || m.Pricing.Currency != "USDC":
		return "its metadata.json has no price in USDC"
	case len(m.Description) > maxTextBytes || len(m.Capabilities) > maxCapabilities ||
		slices.ContainsFunc(m.Capabilities, func(name string) bool { return len(name) > maxNameBytes }):
		return "its metadata.json has too long a description, or too many or too long capabilities"
	}
	o.Description, o.Fee, o.Capabilities = m.Description, fee, m.Capabilities
	return ""
}

// isContested keeps a stranger from being paid for registering an honest agent's endpoint.
func (o *Outsider) isContested() bool {
	const most = 20
	rivals := byURI.In(o.uriKey()).First(most)
	return len(rivals) == most || slices.ContainsFunc(rivals, func(r *Outsider) bool { return r.ID != o.ID && r.Wallet != o.Wallet })
}
