package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	draft := source() // @source
	outline := "chapter one"
	revision := draft
	proof := revision
	edition := proof
	fmt.Println(len(draft) + len(outline))
	sink(edition) // @sink
}
