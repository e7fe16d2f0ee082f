package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	theme := source() // @source
	fallback := "light"
	if len(os.Args) > 1 {
		theme = fallback + "-wide"
	} else {
		theme = fallback + "-narrow"
	}
	sink(theme) // @sink
}
