package evm

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// Results decodes what a method returned.
func (d *Declaration) Results(data []byte) ([]any, error) { return unpack(d.outputs, data) }

// Arguments decodes the data of a call, and returns nil unless it is one of this method.
func (d *Declaration) Arguments(data []byte) (args []any) {
	if packed, called := bytes.CutPrefix(data, d.hash()[:4]); called {
		args, _ = unpack(d.inputs, packed)
	}
	return args
}

// Indexed decodes the fields of an event that are in its topics. A string, bytes or list is there only as its hash.
func (d *Declaration) Indexed(topics []string) (map[string]any, error) {
	if want := 1 + len(d.inputs) - len(d.inputs.NonIndexed()); len(topics) != want {
		return nil, fmt.Errorf("a log of %s has %d indexed fields, but %d are declared", d.Name, len(topics)-1, want-1)
	}
	named := map[string]any{}
	for _, field := range d.inputs {
		if !field.Indexed {
			continue
		}
		topics = topics[1:]
		if t := field.Type.T; t == abi.StringTy || t == abi.BytesTy || t == abi.SliceTy {
			named[field.Name] = topics[0]
			continue
		}
		values, err := unpack(abi.Arguments{{Type: field.Type}}, common.FromHex(topics[0]))
		if err != nil {
			return nil, err
		}
		named[field.Name] = values[0]
	}
	return named, nil
}

// AddUnindexed decodes the other fields of an event from its data.
func (d *Declaration) AddUnindexed(named map[string]any, data []byte) error {
	fields := d.inputs.NonIndexed()
	values, err := unpack(fields, data)
	for i, value := range values {
		named[fields[i].Name] = value
	}
	return err
}

func unpack(fields abi.Arguments, data []byte) ([]any, error) {
	values, err := fields.UnpackValues(data)
	if err != nil {
		return nil, fmt.Errorf("the data does not fit the declaration: %w", err)
	}
	for i, field := range fields.NonIndexed() {
		values[i] = jsonOf(field.Type, reflect.ValueOf(values[i]))
	}
	return values, nil
}

func jsonOf(t abi.Type, value reflect.Value) any {
	switch t.T {
	case abi.BoolTy:
		return value.Bool()
	case abi.StringTy:
		return strings.ToValidUTF8(value.String(), "\uFFFD")
	case abi.IntTy, abi.UintTy:
		return fmt.Sprint(value.Interface())
	case abi.SliceTy:
		items := make([]any, value.Len())
		for i := range items {
			items[i] = jsonOf(*t.Elem, value.Index(i))
		}
		return items
	}
	raw := make([]byte, value.Len())
	reflect.Copy(reflect.ValueOf(raw), value)
	return hexutil.Encode(raw)
}
