package host

import "unsafe"

// Function is a host function, to be passed to [Call].
type Function = func(a *byte, aLen uint32, b *byte, bLen uint32) int32

// Call runs a host function. A nil answer means that it gave none.
func Call(function Function, a, b []byte) []byte {
	length := function(unsafe.SliceData(a), uint32(len(a)), unsafe.SliceData(b), uint32(len(b)))
	if length < 0 {
		return nil
	}
	return Read(uint32(length))
}

// Read fetches the bytes that the host holds ready: the input or the last answer.
func Read(length uint32) []byte {
	pending := Alloc(int(length))
	if length > 0 {
		read(&pending[0])
	}
	return pending
}

//go:wasmimport skep read
//go:noescape
func read(into *byte)

//go:wasmimport skep reply
func Reply(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep refuse
func Refuse(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep keccak256
func Keccak256(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep sha256
func SHA256(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep recover
func Recover(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep state_get
func StateGet(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep state_put
func StatePut(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep state_delete
func StateDelete(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep state_scan
func StateScan(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep rule
func Rule(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep facts
func Facts(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep timer_set
func TimerSet(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep timer_cancel
func TimerCancel(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep ledger_post
func LedgerPost(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep ledger_reverse
func LedgerReverse(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep ledger_balance
func LedgerBalance(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep access_set
func AccessSet(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep pause_get
func PauseGet(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep pause_set
func PauseSet(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep calldata
func Calldata(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep tool_check
func ToolCheck(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep effect_request
func EffectRequest(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep effect_cancel
func EffectCancel(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep deployment_get
func DeploymentGet(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep secret_set
func SecretSet(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep event_publish
func EventPublish(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep site_commit
func SiteCommit(a *byte, aLen uint32, b *byte, bLen uint32) int32
