package sandbox

import (
	"encoding/binary"
	"fmt"
	"time"
)

// An errno is the result of a WASI function.
type errno uint64

const (
	errnoSuccess       errno = 0
	errnoBadDescriptor errno = 8
	errnoInvalid       errno = 28
	errnoNotSupported  errno = 58
)

const (
	stdout = 1
	stderr = 2
)

// wasiFunctions is all of WASI preview 1. A guest has no files, sockets or
// arguments, and its clock and randomness are the same in every call.
var wasiFunctions = map[string]*hostFunction{
	"args_get":          wasi(always(errnoSuccess), i32, i32),
	"args_sizes_get":    wasi(argsSizesGet, i32, i32),
	"clock_res_get":     wasi(clockResGet, i32, i32),
	"clock_time_get":    wasi(clockTimeGet, i32, i64, i32),
	"environ_get":       wasi(environGet, i32, i32),
	"environ_sizes_get": wasi(environSizesGet, i32, i32),
	"fd_write":          wasi(fdWrite, i32, i32, i32, i32),
	"poll_oneoff":       wasi(pollOneoff, i32, i32, i32, i32),
	"proc_exit":         {signature{params: types{i32}}, procExit},
	"proc_raise":        wasi(always(errnoNotSupported), i32),
	"random_get":        wasi(randomGet, i32, i32),
	"sched_yield":       wasi(always(errnoSuccess)),

	"fd_advise":               noFile(i32, i64, i64, i32),
	"fd_allocate":             noFile(i32, i64, i64),
	"fd_close":                noFile(i32),
	"fd_datasync":             noFile(i32),
	"fd_fdstat_get":           noFile(i32, i32),
	"fd_fdstat_set_flags":     noFile(i32, i32),
	"fd_fdstat_set_rights":    noFile(i32, i64, i64),
	"fd_filestat_get":         noFile(i32, i32),
	"fd_filestat_set_size":    noFile(i32, i64),
	"fd_filestat_set_times":   noFile(i32, i64, i64, i32),
	"fd_pread":                noFile(i32, i32, i32, i64, i32),
	"fd_prestat_dir_name":     noFile(i32, i32, i32),
	"fd_prestat_get":          noFile(i32, i32),
	"fd_pwrite":               noFile(i32, i32, i32, i64, i32),
	"fd_read":                 noFile(i32, i32, i32, i32),
	"fd_readdir":              noFile(i32, i32, i32, i64, i32),
	"fd_renumber":             noFile(i32, i32),
	"fd_seek":                 noFile(i32, i64, i32, i32),
	"fd_sync":                 noFile(i32),
	"fd_tell":                 noFile(i32, i32),
	"path_create_directory":   noFile(i32, i32, i32),
	"path_filestat_get":       noFile(i32, i32, i32, i32, i32),
	"path_filestat_set_times": noFile(i32, i32, i32, i32, i64, i64, i32),
	"path_link":               noFile(i32, i32, i32, i32, i32, i32, i32),
	"path_open":               noFile(i32, i32, i32, i32, i32, i64, i64, i32, i32),
	"path_readlink":           noFile(i32, i32, i32, i32, i32, i32),
	"path_remove_directory":   noFile(i32, i32, i32),
	"path_rename":             noFile(i32, i32, i32, i32, i32, i32),
	"path_symlink":            noFile(i32, i32, i32, i32, i32),
	"path_unlink_file":        noFile(i32, i32, i32),
	"sock_accept":             noFile(i32, i32, i32),
	"sock_recv":               noFile(i32, i32, i32, i32, i32, i32),
	"sock_send":               noFile(i32, i32, i32, i32, i32),
	"sock_shutdown":           noFile(i32, i32),
}

type wasiStub func(in *instance, args []uint64) errno

func wasi(stub wasiStub, params ...byte) *hostFunction {
	return &hostFunction{signature{params, types{i32}}, func(in *instance, stack []uint64) {
		in.charge(hostCallPrice)
		stack[0] = uint64(stub(in, stack))
	}}
}

func always(e errno) wasiStub { return func(*instance, []uint64) errno { return e } }

func noFile(params ...byte) *hostFunction { return wasi(always(errnoBadDescriptor), params...) }

var le = binary.LittleEndian

func (in *instance) putUint32(pointer uint64, n int) { le.PutUint32(in.edit(pointer, 4), uint32(n)) }

func argsSizesGet(in *instance, args []uint64) errno {
	in.putUint32(args[0], 0)
	in.putUint32(args[1], 0)
	return errnoSuccess
}

func environSizesGet(in *instance, args []uint64) errno {
	variables, size := environment(len(in.memory.guest)), 0
	for _, v := range variables {
		size += len(v) + 1
	}
	in.putUint32(args[0], len(variables))
	in.putUint32(args[1], size)
	return errnoSuccess
}

func environGet(in *instance, args []uint64) errno {
	pointers, text := args[0], args[1]
	for _, v := range environment(len(in.memory.guest)) {
		size := uint64(len(v) + 1)
		copy(in.edit(text, size), v+"\x00")
		in.putUint32(pointers, int(uint32(text)))
		pointers, text = pointers+4, text+size
	}
	return errnoSuccess
}

func clockResGet(in *instance, args []uint64) errno {
	le.PutUint64(in.edit(args[1], 8), uint64(clockTick))
	return errnoSuccess
}

func clockTimeGet(in *instance, args []uint64) errno {
	in.world.clock += clockTick
	le.PutUint64(in.edit(args[2], 8), uint64(in.world.clock))
	return errnoSuccess
}

func randomGet(in *instance, args []uint64) errno {
	in.charge(int64(uint32(args[1])))
	b := in.edit(args[0], args[1])
	for i := range b {
		b[i] = byte(in.world.random.Uint64())
	}
	return errnoSuccess
}

func fdWrite(in *instance, args []uint64) errno {
	const vectorSize, maxVectors = 8, 1024
	fd, count := uint32(args[0]), uint64(uint32(args[2]))
	if fd != stdout && fd != stderr {
		return errnoBadDescriptor
	}
	if count > maxVectors {
		return errnoInvalid
	}
	written := 0
	for vectors := in.view(args[1], count*vectorSize); len(vectors) > 0; vectors = vectors[vectorSize:] {
		b := in.view(uint64(le.Uint32(vectors)), uint64(le.Uint32(vectors[4:])))
		in.charge(1 + bytesPrice(len(b)))
		in.output.write(b, fd == stderr)
		written += len(b)
	}
	in.putUint32(args[3], written)
	return errnoSuccess
}

// pollOneoff can only sleep. That takes no real time: it moves the clock, for
// a unit of fuel a tick.
func pollOneoff(in *instance, args []uint64) errno {
	const (
		subscriptionSize, eventSize = 48, 32
		userDataSize                = 8
		tagAt, timeoutAt, flagsAt   = 8, 24, 40
		tagClock, flagAbsolute      = 0, 1
	)
	if uint32(args[2]) != 1 {
		return errnoNotSupported
	}
	subscription := in.view(args[0], subscriptionSize)
	if subscription[tagAt] != tagClock {
		return errnoNotSupported
	}
	sleep := le.Uint64(subscription[timeoutAt:])
	if subscription[flagsAt]&flagAbsolute != 0 {
		sleep -= min(sleep, uint64(in.world.clock))
	}
	in.charge(int64(sleep / uint64(clockTick)))
	in.world.clock += time.Duration(sleep)

	event := in.edit(args[1], eventSize)
	clear(event[copy(event, subscription[:userDataSize]):])
	in.putUint32(args[3], 1)
	return errnoSuccess
}

func procExit(in *instance, args []uint64) {
	in.trap(ErrPanic, fmt.Sprintf("exit status %d", uint32(args[0])))
}
