package web

import (
	"encoding/base64"
	"encoding/hex"
	"strings"
)

// use is what a browser does with a URL.
type use int

const (
	asCode  use = iota // runs it, shows it as a document, or sends to it
	asMedia            // draws or plays it
	asLink             // goes there if the visitor clicks
)

var (
	linkSchemes = setOf("http https // mailto tel sms")
	inertMedia  = setOf("image font audio video")
)

func (p place) url(subject, address string, use use) {
	address = asParsed(address)
	switch scheme := schemeOf(address); {
	case scheme == "", address == "about:blank", use == asLink && linkSchemes[scheme]:
	case scheme == "data" && use != asCode:
		p.dataURL(subject, address[len("data:"):])
	case scheme == "javascript" || scheme == "vbscript":
		p.fail("%s has a %s: URL; use a <button> and an event listener", subject, scheme)
	case scheme == "//" || strings.HasPrefix(scheme, "http"):
		p.fail("%s points to another site, %.80q; add the file to the submission and use a relative URL", subject, address)
	default:
		p.fail("%s may not have a %.20s: URL; use a relative one", subject, scheme)
	}
}

var unseen = strings.NewReplacer("\t", "", "\n", "", "\r", "")

// asParsed drops what the URL standard has browsers ignore. Package net/url follows another standard.
func asParsed(address string) string {
	return unseen.Replace(strings.TrimFunc(address, func(r rune) bool { return r <= ' ' }))
}

// schemeOf returns "//" for a URL that begins with a host, and nothing for one that stays on the site.
func schemeOf(address string) string {
	if len(address)-len(strings.TrimLeft(address, `/\`)) >= 2 {
		return "//"
	}
	for i, r := range address {
		switch {
		case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z', i > 0 && strings.ContainsRune("0123456789+-.", r):
		case r == ':':
			return strings.ToLower(address[:i])
		default:
			return ""
		}
	}
	return ""
}

func (p place) dataURL(subject, rest string) {
	header, content, _ := strings.Cut(rest, ",")
	header = strings.ToLower(strings.ReplaceAll(header, " ", ""))
	mediaType, _, _ := strings.Cut(header, ";")
	family, _, _ := strings.Cut(mediaType, "/")
	switch {
	case mediaType == "image/svg+xml":
		content = percentDecoded(content)
		if strings.HasSuffix(header, ";base64") {
			decoded, _ := base64.RawStdEncoding.DecodeString(strings.NewReplacer("=", "", " ", "").Replace(content)) // what is cut short will not parse
			content = string(decoded)
		}
		p.embedded(place.drawing, content)
	case strings.HasSuffix(mediaType, "xml"), !isInert(family, mediaType):
		p.fail("%s has a data: URL of type %.40q; only pictures, fonts, sound, video and plain data may be inline", subject, mediaType)
	}
}

var plainData = setOf("text/plain text/csv text/vtt application/json application/octet-stream")

func isInert(family, mediaType string) bool {
	return mediaType == "" || inertMedia[family] || plainData[mediaType] || strings.Contains(mediaType, "font-")
}

// percentDecoded leaves a stray % alone, as in width="100%", where net/url gives up.
func percentDecoded(text string) string {
	var decoded []byte
	for i := 0; i < len(text); i++ {
		if text[i] == '%' && i+2 < len(text) {
			if char, err := hex.DecodeString(text[i+1 : i+3]); err == nil {
				decoded, i = append(decoded, char...), i+2
				continue
			}
		}
		decoded = append(decoded, text[i])
	}
	return string(decoded)
}

// candidates returns the URLs of a srcset. A URL may have commas inside it, but not at its ends.
func candidates(srcset string) (addresses []string) {
	for {
		if srcset = strings.TrimLeft(srcset, whitespace+","); srcset == "" {
			return addresses
		}
		end := strings.IndexAny(srcset, whitespace)
		if end < 0 {
			end = len(srcset)
		}
		address := srcset[:end]
		if srcset = srcset[end:]; !strings.HasSuffix(address, ",") {
			_, srcset, _ = strings.Cut(srcset, ",")
		}
		addresses = append(addresses, address)
	}
}

const whitespace = " \t\n\f\r"
