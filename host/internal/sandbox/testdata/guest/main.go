// Command guest is a plugin for the sandbox's tests. Its input is the name of a
// behaviour, a space and an argument.
package main

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
	"unsafe"
)

//go:wasmimport skep read
//go:noescape
func read(into *byte)

//go:wasmimport skep reply
//go:noescape
func hostReply(a *byte, aLen uint32, b *byte, bLen uint32) int32

//go:wasmimport skep ask
//go:noescape
func hostAsk(a *byte, aLen uint32, b *byte, bLen uint32) int32

func pending(length uint32) []byte {
	b := make([]byte, length)
	read(unsafe.SliceData(b))
	return b
}

func reply(b []byte) { hostReply(unsafe.SliceData(b), uint32(len(b)), nil, 0) }

func replyf(format string, args ...any) { reply(fmt.Appendf(nil, format, args...)) }

func ask(question []byte) []byte {
	length := hostAsk(unsafe.SliceData(question), uint32(len(question)), nil, 0)
	if length < 0 {
		return nil
	}
	return pending(uint32(length))
}

var (
	setup string
	calls int
	kept  [][]byte
	list  *node
)

type node struct {
	next    *node
	padding [7]int
}

type order struct {
	Buyer string
	Items []struct {
		Name  string
		Price float64
	}
}

//go:wasmexport skep_setup
func setUp(length uint32) {
	if setup = string(pending(length)); setup == "bad" {
		panic("bad setup")
	}
	recode([]byte(`{"Buyer":"a","Items":[{"Name":"b","Price":1.5}]}`))
}

//go:wasmexport skep_call
func call(length uint32) {
	calls++
	behaviour, argument, _ := bytes.Cut(pending(length), []byte(" "))
	switch string(behaviour) {
	case "echo":
		reply(argument)
	case "ask":
		if answer := ask(argument); answer == nil {
			replyf("no answer")
		} else {
			replyf("answer %q", answer)
		}
	case "json":
		reply(recode(argument))
	case "sort":
		replyf("%d", median(number(argument)))
	case "state":
		replyf("%s %d", setup, calls)
	case "entropy":
		var keys []int
		for k := range map[int]bool{1: true, 2: true, 3: true, 4: true, 5: true} {
			keys = append(keys, k)
		}
		replyf("%v %v %v", time.Now().UnixNano(), rand.Text(), keys)
	case "file":
		_, err := os.ReadFile("secret")
		replyf("%t", err != nil)
	case "print":
		fmt.Println("out")
		fmt.Fprintln(os.Stderr, "err")
	case "garbage":
		for range number(argument) << 10 {
			kept = append(kept[:0], make([]byte, 1<<10))
		}
		replyf("survived")
	case "nest":
		replyf("%d", recurse(number(argument)))
	case "sleep":
		start := time.Now()
		time.Sleep(time.Duration(number(argument)) * time.Millisecond)
		replyf("%d", time.Since(start).Milliseconds())
	case "spin":
		for {
		}
	case "hoard":
		for {
			kept = append(kept, make([]byte, 1<<20))
		}
	case "leak":
		for {
			list = &node{next: list}
		}
	case "deadlock":
		<-make(chan int)
	case "panic":
		explode(string(argument))
	case "noisy":
		fmt.Println(strings.Repeat("noise ", 10_000))
		explode(string(argument))
	case "index":
		reply(kept[len(argument)])
	case "exit":
		os.Exit(3)
	}
}

func number(b []byte) int {
	n, _ := strconv.Atoi(string(b))
	return n
}

func recode(b []byte) []byte {
	var o order
	if err := json.Unmarshal(b, &o); err != nil {
		panic(err)
	}
	b, _ = json.Marshal(o)
	return b
}

func median(count int) uint32 {
	numbers, n := make([]uint32, count), uint32(1)
	for i := range numbers {
		n = n*1664525 + 1013904223
		numbers[i] = n
	}
	slices.Sort(numbers)
	return numbers[count/2]
}

//go:noinline
func explode(message string) { panic(message) }

//go:noinline
func recurse(depth int) int {
	if depth == 0 {
		return 0
	}
	return recurse(depth-1) + 1
}

func main() {}
