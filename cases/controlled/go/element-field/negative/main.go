package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

type player struct{ handle string }

func main() {
	roster := []player{{handle: "rook"}, {handle: "wren"}}
	roster[0].handle = source() // @source
	sink(roster[1].handle)      // @sink
}
