// Package evm turns JSON into what contracts take, and back, by declarations
// written as in Solidity. The encoding itself is go-ethereum's.
//
// Addresses and bytes are lower-case hex, and numbers are decimal strings.
package evm

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
)

// Declaration is that of a method, an event or an EIP-712 struct:
//
//	ownerOf(uint256 id) returns (address)
//	Transfer(address indexed from, address indexed to, uint256 value)
type Declaration struct {
	Name            string
	inputs, outputs abi.Arguments
}

const maxFields = 32

var (
	declarationPattern = regexp.MustCompile(`^\s*([A-Za-z_]\w*)\s*\(([^()]*)\)\s*(?:returns\s*\(([^()]*)\)\s*)?$`)
	fieldPattern       = regexp.MustCompile(`^\s*(([a-z]+)([1-9]\d{0,2})?(\[\])?)(\s+indexed)?(?:\s+([A-Za-z_]\w*))?\s*$`)
)

// Parse reads a declaration.
func Parse(text string) (*Declaration, error) {
	parts := declarationPattern.FindStringSubmatch(text)
	if parts == nil {
		return nil, fmt.Errorf("%.200q is not of the form name(type name, …), with no tuple in it", text)
	}
	inputs, inputsErr := parseFields(parts[2])
	outputs, outputsErr := parseFields(parts[3])
	if err := errors.Join(inputsErr, outputsErr); err != nil {
		return nil, fmt.Errorf("%.70s: %w", parts[1], err)
	}
	return &Declaration{parts[1], inputs, outputs}, nil
}

// MustParse is for the host's own declarations.
func MustParse(text string) *Declaration {
	d, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return d
}

func parseFields(list string) (fields abi.Arguments, err error) {
	if strings.TrimSpace(list) == "" {
		return nil, nil
	}
	for text := range strings.SplitSeq(list, ",") {
		parts := fieldPattern.FindStringSubmatch(text)
		if parts == nil || !isSupported(parts[2], parts[3], parts[4] != "") {
			return nil, fmt.Errorf("%.70q is not a type that skep handles: address, bool, uintN, intN, bytesN or a list of one of these, bytes or string", strings.TrimSpace(text))
		}
		field := abi.Argument{Name: parts[6], Indexed: parts[5] != ""}
		if field.Type, err = abi.NewType(parts[1], "", nil); err != nil {
			return nil, err
		}
		if field.Name != "" && slices.ContainsFunc(fields, func(f abi.Argument) bool { return f.Name == field.Name }) {
			return nil, fmt.Errorf("two fields are named %s", field.Name)
		}
		if fields = append(fields, field); len(fields) > maxFields {
			return nil, fmt.Errorf("it has more than %d fields", maxFields)
		}
	}
	return fields, nil
}

// isSupported leaves out lists of strings, whose items a contract can overlap to make a short reply decode to gigabytes.
func isSupported(base, digits string, list bool) bool {
	size, _ := strconv.Atoi(digits)
	switch base {
	case "address", "bool":
		return size == 0
	case "string":
		return size == 0 && !list
	case "bytes":
		return size <= 32 && (size > 0 || !list)
	case "uint", "int":
		return size > 0 && size <= 256 && size%8 == 0
	}
	return false
}

// TypeOf returns the type of a named input, or "" if there is none.
func (d *Declaration) TypeOf(name string) string {
	for _, field := range d.inputs {
		if field.Name == name {
			return field.Type.String()
		}
	}
	return ""
}

// CheckNamed fails if an input has no name.
func (d *Declaration) CheckNamed() error {
	if d.TypeOf("") != "" {
		return fmt.Errorf("%s: each field needs a name", d.Name)
	}
	return nil
}

func (d *Declaration) hash() []byte {
	types := make([]string, len(d.inputs))
	for i, field := range d.inputs {
		types[i] = field.Type.String()
	}
	return crypto.Keccak256([]byte(d.Name + "(" + strings.Join(types, ",") + ")"))
}

// Topic returns an event's topic 0.
func (d *Declaration) Topic() string { return hexutil.Encode(d.hash()) }

// ParseEvents returns events by their topics.
func ParseEvents(texts []string) (map[string]*Declaration, error) {
	events := map[string]*Declaration{}
	for _, text := range texts {
		event, err := Parse(text)
		if err == nil {
			err = event.CheckNamed()
		}
		if err != nil {
			return nil, err
		}
		events[event.Topic()] = event
	}
	return events, nil
}
