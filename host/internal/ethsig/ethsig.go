// Package ethsig makes and checks the signatures of Ethereum keys. Addresses are in lower case.
package ethsig

import (
	"crypto/ecdsa"
	"errors"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
)

var (
	// ErrMalformed means that the signature is not one, whoever made it.
	ErrMalformed = errors.New("must be 0x and 65 bytes in hex, r‖s‖v, with v one of 0, 1, 27 and 28")
	// ErrWrongSigner means that the signature is of another text or by another key.
	ErrWrongSigner = errors.New("is not this address's signature of the text")
)

// Address returns the address of a key.
func Address(key *ecdsa.PrivateKey) string {
	return hexutil.Encode(crypto.PubkeyToAddress(key.PublicKey).Bytes())
}

// Mistyped reports whether an address is in mixed case, which is a checksum, and fails it.
func Mistyped(address string) bool {
	digits := address[2:]
	return digits != strings.ToLower(digits) && digits != strings.ToUpper(digits) && digits != common.HexToAddress(address).Hex()[2:]
}

// Sign returns the EIP-191 signature of text.
func Sign(key *ecdsa.PrivateKey, text []byte) (string, error) {
	return SignDigest(key, accounts.TextHash(text))
}

// SignDigest returns the signature of a hash, with v 27 or 28 as contracts expect it.
func SignDigest(key *ecdsa.PrivateKey, digest []byte) (string, error) {
	signature, err := crypto.Sign(digest, key)
	if err != nil {
		return "", err
	}
	signature[crypto.RecoveryIDOffset] += 27
	return hexutil.Encode(signature), nil
}

// Signer returns who made an EIP-191 signature of text.
func Signer(text []byte, signature string) (string, error) {
	decoded, err := hexutil.Decode(signature)
	if err != nil {
		return "", ErrMalformed
	}
	address, err := Recover(accounts.TextHash(text), decoded)
	return hexutil.Encode(address), err
}

// Verify checks that address made an EIP-191 signature of text.
func Verify(address string, text []byte, signature string) error {
	signer, err := Signer(text, signature)
	if err == nil && signer != address {
		return ErrWrongSigner
	}
	return err
}

// Recover returns the 20-byte address that signed a digest. A high s is
// accepted, as wallets' libraries accept it, so a signature is never a unique key.
func Recover(digest, signature []byte) ([]byte, error) {
	if len(signature) != crypto.SignatureLength {
		return nil, ErrMalformed
	}
	// Builds with and without cgo differ on any other v.
	v := signature[crypto.RecoveryIDOffset]
	if v != 0 && v != 1 && v != 27 && v != 28 {
		return nil, ErrMalformed
	}
	signature = slices.Clone(signature)
	signature[crypto.RecoveryIDOffset] = v % 27
	publicKey, err := crypto.Ecrecover(digest, signature)
	if err != nil {
		return nil, ErrWrongSigner
	}
	return crypto.Keccak256(publicKey[1:])[12:], nil
}
