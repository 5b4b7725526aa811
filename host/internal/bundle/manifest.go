package bundle

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/schema"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Manifest is a bundle's CUE, evaluated. schemas/manifest.cue describes each field.
type Manifest struct {
	Name           string              `json:"name"`
	Version        string              `json:"version"`
	Description    string              `json:"description"`
	Params         *Schema             `json:"params"`
	Constants      json.RawMessage     `json:"constants"`
	Private        []string            `json:"private"`
	Protocol       Limits              `json:"protocol"`
	Layout         int                 `json:"layout"`
	Rules          map[string]Slot     `json:"rules"`
	SignIn         *SignIn             `json:"signIn,omitempty"`
	MCP            MCP                 `json:"mcp"`
	Tools          map[string]Endpoint `json:"tools"`
	Routes         map[string]Endpoint `json:"routes"`
	Contracts      map[string]Contract `json:"contracts"`
	DerivedWallets []string            `json:"derivedWallets,omitempty"`
	Watchers       map[string]Watcher  `json:"watchers"`
	Pages          map[string]string   `json:"pages"`
	Templates      []string            `json:"templates,omitempty"`
	Events         *Events             `json:"events,omitempty"`
	Site           *Site               `json:"site,omitempty"`
}

// Events says what the protocol may publish, and where anyone subscribes to it.
type Events struct {
	Path   string   `json:"path"`
	Topics []string `json:"topics"`
}

// Has is false for a network with no events, too.
func (e *Events) Has(topic string) bool { return e != nil && slices.Contains(e.Topics, topic) }

// Site says which path leads to the files that the protocol commits.
type Site struct {
	Path string `json:"path"`
}

// Limits is what one call of a module may use.
type Limits struct {
	Fuel      int64 `json:"fuel"`
	MemoryMiB int   `json:"memoryMiB"`
}

// Slot is the contract that a rule module must fit.
type Slot struct {
	Limits
	Description string  `json:"description"`
	Input       *Schema `json:"input"`
	Output      *Schema `json:"output"`
	Heavy       bool    `json:"heavy"`

	Examples []json.RawMessage `json:"examples"`
	Pays     *Pays             `json:"pays,omitempty"`
}

// Pays says where, in a run of a rule, the amounts are that it decides.
type Pays struct {
	Asset  string `json:"asset"`
	Each   string `json:"each,omitempty"`
	Agent  string `json:"agent"`
	Amount string `json:"amount"`
}

// SignIn is the bundle's part in wallet sign-in.
type SignIn struct {
	Statement       string   `json:"statement"`
	Scopes          []string `json:"scopes"`
	Handler         string   `json:"handler"`
	LifetimeSeconds int64    `json:"lifetimeSeconds"`
}

// MCP is how the server introduces itself to MCP clients.
type MCP struct {
	Name         string `json:"name"`
	Version      string `json:"version"`
	Instructions string `json:"instructions,omitempty"`
}

// Contract is one that the network uses. If it has an artifact, that is in [FileArtifact].
type Contract struct {
	Description string          `json:"description"`
	Artifact    string          `json:"artifact,omitempty"`
	StandIn     bool            `json:"standIn,omitempty"`
	Arguments   json.RawMessage `json:"arguments"`
	Then        []SetupCall     `json:"then,omitempty"`
}

// SetupCall is one that completes a contract's deployment.
type SetupCall struct {
	Contract  string          `json:"contract"`
	Method    string          `json:"method"`
	Arguments json.RawMessage `json:"arguments"`
}

// Watcher asks for some events of a contract.
type Watcher struct {
	Contract string   `json:"contract"`
	Events   []string `json:"events"`
}

// Endpoint is an MCP tool or an HTTP route.
type Endpoint struct {
	Description string      `json:"description"`
	Access      abi.Role    `json:"access"`
	Scope       string      `json:"scope,omitempty"`
	Input       *Schema     `json:"input,omitempty"`
	Handler     string      `json:"handler,omitempty"`
	Actions     *Actions    `json:"actions,omitempty"`
	Then        string      `json:"then,omitempty"`
	Signed      *Signed     `json:"signed,omitempty"`
	Grants      *Capability `json:"grants,omitempty"`
	Needs       *Capability `json:"needs,omitempty"`
	CORS        bool        `json:"cors,omitempty"`
	Verbatim    string      `json:"verbatim,omitempty"`
	Links       []string    `json:"links,omitempty"`
	PerMinute   int         `json:"perMinute,omitempty"`
}

// Capability says where one stands in an input or a reply.
type Capability struct {
	Field   string `json:"field"`
	Subject string `json:"subject"`
}

// Actions picks an endpoint's handler by a field of its input.
type Actions struct {
	Field    string            `json:"field"`
	Handlers map[string]string `json:"handlers"`
}

// Signed describes a message in an endpoint's input that the caller has signed.
type Signed struct {
	Message      string   `json:"message"`
	Signer       string   `json:"signer"`
	Signature    string   `json:"signature"`
	NullIfAbsent []string `json:"nullIfAbsent"`
}

// Handlers returns every handler that the endpoint may run.
func (e Endpoint) Handlers() []string {
	if e.Actions != nil {
		return slices.Sorted(maps.Values(e.Actions.Handlers))
	}
	return []string{e.Handler}
}

// Schema is a JSON Schema, both as published and ready to check values.
type Schema struct {
	*schema.Schema
	Document json.RawMessage
	named    map[string]json.RawMessage // the fields of an object that says nothing of any others
}

// UnmarshalJSON compiles the schema.
func (s *Schema) UnmarshalJSON(document []byte) (err error) {
	s.Document = slices.Clone(document)
	if s.Schema, err = schema.Compile(s.Document); err != nil {
		return err
	}
	var keywords map[string]json.RawMessage
	if json.Unmarshal(document, &keywords) != nil || keywords["properties"] == nil {
		return nil
	}
	for keyword := range keywords {
		if !slices.Contains([]string{"$schema", "type", "description", "properties", "required"}, keyword) {
			return nil
		}
	}
	return json.Unmarshal(keywords["properties"], &s.named)
}

// DropIgnored removes from an input the fields that the schema lets pass without
// naming them, so that a caller cannot fill the journal with what nobody reads.
func (s *Schema) DropIgnored(input map[string]any) {
	if len(s.named) > 0 {
		maps.DeleteFunc(input, func(field string, _ any) bool { return s.named[field] == nil })
	}
}

// MarshalJSON returns the schema as published.
func (s *Schema) MarshalJSON() ([]byte, error) { return s.Document, nil }
