package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	caption := "untitled"
	typed := source() // @source
	if len(os.Args) > 1 {
		caption = typed
		fmt.Println(len(caption))
		return
	}
	caption += "preview"
	sink(caption) // @sink
}
