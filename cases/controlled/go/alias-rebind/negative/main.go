package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

type pane struct{ text string }

func main() {
	left, right := &pane{text: "files"}, &pane{text: "editor"}
	focus := right
	focus = left
	focus.text = source() // @source
	sink(right.text)      // @sink
}
