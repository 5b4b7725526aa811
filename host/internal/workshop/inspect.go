package workshop

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/terminal"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Inspection is what a bundle is and asks for. None of its code is run to find out.
type Inspection struct {
	Digest   string          `json:"digest"`
	Size     int             `json:"size"`
	Manifest bundle.Manifest `json:"manifest"`
	Params   jsontree.Object `json:"params"` // the defaults
	Modules  []Module        `json:"modules"`
	Charter  jsontree.Object `json:"charter,omitempty"` // a stock bundle's first
	Broken   policy.Broken   `json:"broken,omitempty"`  // the rules of policies.cue that keep it from running
}

// Module is a bundle's protocol or one of its rules.
type Module struct {
	File    string   `json:"file"`
	Digest  string   `json:"digest"`
	Size    int      `json:"size"`
	Imports []string `json:"imports"`
	bundle.Limits
}

// Inspect describes a stock bundle or a .skep file.
func (w *Workshop) Inspect(ctx context.Context, nameOrFile string) (*Inspection, error) {
	found, err := w.Find(ctx, nameOrFile)
	if err != nil {
		return nil, err
	}
	i := &Inspection{Digest: found.Digest, Size: len(found.Packed), Manifest: found.Manifest, Charter: found.Charter}
	if err := policy.Admit(found.Bundle); err != nil && !errors.As(err, &i.Broken) {
		return nil, err
	}
	if i.Params, err = jsontree.ParseObject(found.Files[bundle.FileParams]); err != nil {
		return nil, fmt.Errorf("%s: %w", bundle.FileParams, err)
	}
	imports, err := policy.ImportsOf(found.Bundle)
	add := func(file string, imports []string, limits bundle.Limits) {
		wasm := found.Files[file]
		i.Modules = append(i.Modules, Module{file, bundle.Digest(wasm), len(wasm), imports, limits})
	}
	add(bundle.FileProtocol, imports.Protocol, found.Manifest.Protocol)
	for _, slot := range slices.Sorted(maps.Keys(imports.Rules)) {
		add(bundle.FileRule(slot), imports.Rules[slot], found.Manifest.Rules[slot].Limits)
	}
	return i, err
}

// String lays the inspection out for a terminal.
func (i *Inspection) String() string {
	m := i.Manifest
	page := terminal.NewPage(m.Name+" "+m.Version, m.Description, fmt.Sprintf("sha256:%s, %d bytes", i.Digest, i.Size))
	heading, row := page.Heading, page.Row

	heading("Modules")
	for _, module := range i.Modules {
		var uses []string
		for _, name := range module.Imports {
			if function, ok := strings.CutPrefix(name, "skep."); ok {
				uses = append(uses, function)
			}
		}
		row(module.File, fmt.Sprintf("sha256:%.12s", module.Digest), fmt.Sprintf("%d fuel", module.Fuel), fmt.Sprintf("%d MiB", module.MemoryMiB), strings.Join(uses, " "))
	}
	heading("Rule slots")
	for _, name := range slices.Sorted(maps.Keys(m.Rules)) {
		row(name, m.Rules[name].Description)
	}
	endpoints := func(title string, all map[string]bundle.Endpoint) {
		heading(title)
		for _, name := range slices.Sorted(maps.Keys(all)) {
			row(name, string(all[name].Access), shorten(all[name].Description))
		}
	}
	endpoints("Tools", m.Tools)
	endpoints("Routes", m.Routes)
	if m.Events != nil {
		row("GET "+m.Events.Path, string(abi.RolePublic), shorten("A WebSocket with the topics "+strings.Join(m.Events.Topics, ", ")+"."))
	}
	if m.Site != nil {
		row("GET "+m.Site.Path+"/…", string(abi.RolePublic), "Leads to the files that the network commits.")
	}
	if len(m.Contracts) > 0 {
		heading("Contracts")
	}
	for _, name := range slices.Sorted(maps.Keys(m.Contracts)) {
		contract := m.Contracts[name]
		if contract.Artifact == "" || contract.StandIn {
			contract.Artifact = "someone else's"
		}
		row(name, contract.Artifact, shorten(contract.Description))
	}
	heading("Params")
	flatten("", i.Params, row)
	heading("First charter")
	if len(i.Charter) == 0 {
		row("spends nothing and reaches nothing, unless the config gives it")
	}
	flatten("", i.Charter, row)
	if len(i.Broken) == 0 {
		heading("policies.cue admits the bundle.")
	}
	return page.String()
}

func flatten(prefix string, object jsontree.Object, row func(...string)) {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if inner, ok := object[key].(jsontree.Object); ok {
			flatten(prefix+key+".", inner, row)
		} else {
			row(prefix+key, shorten(string(jsontree.Canonical(object[key]))))
		}
	}
}

func shorten(text string) string {
	const width = 90
	if runes := []rune(text); len(runes) > width {
		return string(runes[:width-1]) + "…"
	}
	return text
}
