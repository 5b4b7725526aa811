package abi

// File is one file of a network's site.
type File struct {
	Path     string `json:"path"`
	Content  string `json:"content"`
	Encoding string `json:"encoding,omitempty"` // "base64", or nothing for text
}
