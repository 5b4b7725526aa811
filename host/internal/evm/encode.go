package evm

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/skephost/skep/host/internal/jsontree"
)

// Call returns the data that calls a method.
func (d *Declaration) Call(args ...any) ([]byte, error) {
	packed, err := pack(d.inputs, args)
	if err != nil {
		return nil, err
	}
	return append(d.hash()[:4], packed...), nil
}

// ParseCall returns a method, and the data that calls it with a JSON list of arguments. Anything else is no arguments.
func ParseCall(declaration string, list []byte) (*Declaration, []byte, error) {
	method, err := Parse(declaration)
	if err != nil {
		return nil, nil, err
	}
	parsed, _ := jsontree.Parse(list)
	args, _ := parsed.([]any)
	data, err := method.Call(args...)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", method.Name, err)
	}
	return method, data, nil
}

func pack(fields abi.Arguments, args []any) ([]byte, error) {
	values, err := valuesOf(fields, args)
	if err != nil {
		return nil, err
	}
	return fields.Pack(values...)
}

// InOrder lists named arguments as they are declared.
func (d *Declaration) InOrder(named map[string]any) ([]any, error) {
	args := make([]any, len(d.inputs))
	for i, field := range d.inputs {
		if args[i] = named[field.Name]; args[i] == nil {
			return nil, fmt.Errorf("%s: is required", field.Name)
		}
	}
	if len(named) > len(args) {
		return nil, errors.New("there are more arguments than it declares")
	}
	return args, nil
}

// Domain is what an EIP-712 signature is good for.
type Domain struct {
	Name, Version string
	ChainID       uint64
	Contract      string
}

// Digest returns the EIP-712 hash of a struct.
func (d *Declaration) Digest(domain Domain, args ...any) ([]byte, error) {
	values, err := valuesOf(d.inputs, args)
	if err != nil {
		return nil, err
	}
	typed := apitypes.TypedData{
		PrimaryType: d.Name,
		Message:     apitypes.TypedDataMessage{},
		Domain: apitypes.TypedDataDomain{
			Name: domain.Name, Version: domain.Version, VerifyingContract: domain.Contract,
			ChainId: (*math.HexOrDecimal256)(new(big.Int).SetUint64(domain.ChainID)),
		},
		Types: apitypes.Types{d.Name: {}, "EIP712Domain": {
			{Name: "name", Type: "string"}, {Name: "version", Type: "string"},
			{Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"},
		}},
	}
	for i, field := range d.inputs {
		typed.Types[d.Name] = append(typed.Types[d.Name], apitypes.Type{Name: field.Name, Type: field.Type.String()})
		typed.Message[field.Name] = jsonOf(field.Type, reflect.ValueOf(values[i]))
	}
	digest, _, err := apitypes.TypedDataAndHash(typed)
	return digest, err
}

func valuesOf(fields abi.Arguments, args []any) ([]any, error) {
	if len(args) != len(fields) {
		return nil, fmt.Errorf("it takes %d arguments, not %d", len(fields), len(args))
	}
	values := make([]any, len(args))
	for i, field := range fields {
		value, fits := valueOf(field.Type, args[i])
		if !fits {
			return nil, fmt.Errorf("argument %d is no %s", i+1, strings.TrimSpace(field.Type.String()+" "+field.Name))
		}
		values[i] = value.Interface()
	}
	return values, nil
}

// valueOf converts JSON to the Go type that go-ethereum packs as t, which itself would wrap a number that is out of range.
func valueOf(t abi.Type, arg any) (value reflect.Value, fits bool) {
	text, isText := arg.(string)
	switch t.T {
	case abi.BoolTy:
		flag, isBool := arg.(bool)
		return reflect.ValueOf(flag), isBool
	case abi.StringTy:
		return reflect.ValueOf(text), isText && utf8.ValidString(text)
	case abi.IntTy, abi.UintTy:
		return numberOf(t, arg)
	case abi.SliceTy:
		items, isList := arg.([]any)
		list := reflect.MakeSlice(t.GetType(), 0, len(items))
		for _, item := range items {
			if value, fits = valueOf(*t.Elem, item); !fits {
				return value, false
			}
			list = reflect.Append(list, value)
		}
		return list, isList
	case abi.ArrayTy, abi.TupleTy, abi.FunctionTy: // a constructor may have them
		return value, false
	}
	bytes, err := hexutil.Decode(text)
	if err != nil || t.T != abi.BytesTy && len(bytes) != t.Size {
		return value, false
	}
	return reflect.ValueOf(bytes).Convert(t.GetType()), true
}

var wholePattern = regexp.MustCompile(`^(0|-?[1-9][0-9]{0,77})$`)

// Whole reads a decimal string, or a JSON number in plain digits. It returns nil for anything else.
func Whole(arg any) *big.Int {
	text, _ := arg.(string)
	if number, ok := arg.(json.Number); ok {
		text = string(number)
	}
	if !wholePattern.MatchString(text) {
		return nil
	}
	whole, _ := new(big.Int).SetString(text, 10)
	return whole
}

func numberOf(t abi.Type, arg any) (value reflect.Value, fits bool) {
	number, least, end := Whole(arg), new(big.Int), new(big.Int).Lsh(common.Big1, uint(t.Size))
	if t.T == abi.IntTy {
		least.Neg(end.Rsh(end, 1))
	}
	switch {
	case number == nil || number.Cmp(least) < 0 || number.Cmp(end) >= 0:
		return value, false
	case t.GetType().Kind() == reflect.Pointer:
		return reflect.ValueOf(number), true
	case t.T == abi.IntTy:
		return reflect.ValueOf(number.Int64()).Convert(t.GetType()), true
	}
	return reflect.ValueOf(number.Uint64()).Convert(t.GetType()), true
}
