package pheromone_test

import (
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/skephost/skep/contracts/pheromone"
)

const supply = 5555

var (
	renderer = pheromone.NewAntRenderer()
	sheet    = flag.String("sheet", "", "write an HTML page of sample ants to this `FILE`")
)

type metadata struct {
	Name, Image string
	Attributes  []struct {
		Kind  string `json:"trait_type"`
		Value string
	}
}

func newRenderer(t *testing.T) contract { return newEVM(t).deploy(&pheromone.AntRendererMetaData, nil) }

func decodeDataURI(t *testing.T, mediaType, uri string) []byte {
	t.Helper()
	encoded, ok := strings.CutPrefix(uri, "data:"+mediaType+";base64,")
	if !ok {
		t.Fatalf("%.40s is not a data URI of %s", uri, mediaType)
	}
	content, err := base64.StdEncoding.DecodeString(encoded)
	check(t, err)
	return content
}

func render(c contract, id int) (ant metadata) {
	c.t.Helper()
	uri := read(c, renderer.PackTokenURI(num(id)), renderer.UnpackTokenURI)
	check(c.t, json.Unmarshal(decodeDataURI(c.t, "application/json", uri), &ant))
	return ant
}

// samples are the first ids, and after them the first with each rare trait that those miss.
func samples(c contract, first int) (ids []int) {
	rare := map[string]func(pheromone.Genes) bool{
		"Queen":   func(g pheromone.Genes) bool { return g.Caste.Int64() >= 988 },
		"Visor":   func(g pheromone.Genes) bool { return g.Eyes.Int64() >= 990 },
		"Diamond": func(g pheromone.Genes) bool { return g.Cargo.Int64() >= 992 && g.Caste.Int64() < 910 },
	}
	for id := 1; id <= first || len(rare) > 0; id++ {
		genes, missing := read(c, renderer.PackGenesOf(num(id)), renderer.UnpackGenesOf), len(rare)
		maps.DeleteFunc(rare, func(_ string, has func(pheromone.Genes) bool) bool { return has(genes) })
		if id <= first || len(rare) < missing {
			ids = append(ids, id)
		}
	}
	return ids
}

func TestEveryVariantRendersAsJSONAndSVG(t *testing.T) {
	c := newRenderer(t)
	variants, images := map[string]map[string]bool{}, map[string]bool{}
	ids := append(samples(c, 60), supply)
	for _, id := range ids {
		ant := render(c, id)
		equal(t, "name", ant.Name, fmt.Sprintf("Ant #%d", id))
		var picture struct {
			XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		}
		check(t, xml.Unmarshal(decodeDataURI(t, "image/svg+xml", ant.Image), &picture))
		images[ant.Image] = true
		for _, trait := range ant.Attributes {
			if variants[trait.Kind] == nil {
				variants[trait.Kind] = map[string]bool{}
			}
			variants[trait.Kind][trait.Value] = true
		}
	}
	equal(t, "different images", len(images), len(ids))
	for kind, want := range map[string]int{"Caste": 6, "Colour": 12, "Abdomen": 6, "Marking": 8, "Eyes": 7, "Cargo": 10, "Habitat": 10} {
		equal(t, kind, len(variants[kind]), want)
	}
}

func TestNoTwoAntsLookTheSame(t *testing.T) {
	c := newRenderer(t)
	looks := map[[4]int64]int{}
	for id := 1; id <= supply; id++ {
		genes := read(c, renderer.PackGenesOf(num(id)), renderer.UnpackGenesOf)
		look := [4]int64{genes.Colour.Int64(), genes.Habitat.Int64(), genes.Marking.Int64(), genes.Abdomen.Int64()}
		if look[0] >= 12 || look[1] >= 10 || look[2] >= 8 || look[3] >= 6 {
			t.Fatalf("ant %d has a gene with no variant of its own: %v", id, look)
		}
		if twin := looks[look]; twin != 0 {
			t.Fatalf("ants %d and %d are both %v", twin, id, look)
		}
		looks[look] = id
	}
}

func TestOnlyTheCollectionsIdsRender(t *testing.T) {
	c := newRenderer(t)
	c.refuses(stranger, renderer.PackTokenURI(num(0)), "NoSuchAnt")
	c.refuses(stranger, renderer.PackTokenURI(num(supply+1)), "NoSuchAnt")
}

func TestSheet(t *testing.T) {
	if *sheet == "" {
		t.Skip("pass -sheet FILE to look at the art")
	}
	c := newRenderer(t)
	page := []byte("<body style='margin:0;display:grid;grid-template-columns:repeat(9,1fr);gap:4px'>")
	for _, id := range samples(c, 60) {
		ant := render(c, id)
		page = fmt.Appendf(page, "<img width=100%% title='%s' src='%s'>", ant.Name, ant.Image)
	}
	check(t, os.WriteFile(*sheet, page, 0o644))
}
