package rewrite

import (
	"context"
	"fmt"

	"github.com/tetratelabs/wazero"
)

// validate has wazero check the module's types and indices. It offers that only
// as a part of compiling, which is quickest for its interpreter.
func validate(wasm []byte) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("invalid module: the validator failed on it: %v", cause)
		}
	}()
	ctx := context.Background()
	validator := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigInterpreter())
	defer validator.Close(ctx)
	if _, err := validator.CompileModule(ctx, wasm); err != nil {
		return fmt.Errorf("invalid module: %w", err)
	}
	return nil
}
