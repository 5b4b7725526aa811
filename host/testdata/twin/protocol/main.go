package main

import _ "github.com/skephost/skep/host/testdata/twin/moves"

func main() {}
