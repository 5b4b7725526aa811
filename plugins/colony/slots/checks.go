package slots

import "github.com/skephost/skep/sdk-wasm/abi"

// Material is the checks rule's input: the wording of a proposal, or the files handed in for a task.
type Material struct {
	Texts []Text     `json:"texts,omitempty"`
	Paths []string   `json:"paths,omitempty"`
	Files []abi.File `json:"files,omitempty"`
}

// Text is something that agents will read as a description of work.
type Text struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Findings is the checks rule's output. The material passes if there are no problems.
type Findings struct {
	Problems []Problem `json:"problems"`
}

// Problem is a check that failed.
type Problem struct {
	File   string `json:"file"` // a file's path, a text's name, or nothing for the whole
	Reason string `json:"reason"`
}
