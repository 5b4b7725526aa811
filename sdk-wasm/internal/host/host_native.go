//go:build !wasm

package host

import "github.com/skephost/skep/sdk-wasm/abi"

// Function is a host function, to be passed to [Call].
type Function = string

// Call runs a host function. A nil answer means that it gave none.
func Call(function Function, a, b []byte) []byte { return Native(function, a, b) }

// Alloc returns n zero bytes.
func Alloc(n int) []byte { return make([]byte, n) }

// The host functions.
const (
	Reply         = abi.FuncReply
	Refuse        = abi.FuncRefuse
	Keccak256     = abi.FuncKeccak256
	SHA256        = abi.FuncSHA256
	Recover       = abi.FuncRecover
	StateGet      = abi.FuncStateGet
	StatePut      = abi.FuncStatePut
	StateDelete   = abi.FuncStateDelete
	StateScan     = abi.FuncStateScan
	Rule          = abi.FuncRule
	Facts         = abi.FuncFacts
	TimerSet      = abi.FuncTimerSet
	TimerCancel   = abi.FuncTimerCancel
	LedgerPost    = abi.FuncLedgerPost
	LedgerReverse = abi.FuncLedgerReverse
	LedgerBalance = abi.FuncLedgerBalance
	AccessSet     = abi.FuncAccessSet
	PauseGet      = abi.FuncPauseGet
	PauseSet      = abi.FuncPauseSet
	DeploymentGet = abi.FuncDeploymentGet
	EffectCancel  = abi.FuncEffectCancel
	EffectRequest = abi.FuncEffectRequest
	EventPublish  = abi.FuncEventPublish
	SiteCommit    = abi.FuncSiteCommit
	SecretSet     = abi.FuncSecretSet
	Calldata      = abi.FuncCalldata
	ToolCheck     = abi.FuncToolCheck
)
