package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func bracket(text string) string {
	return "[" + text + "]"
}

func main() {
	word := source() // @source
	heading := bracket("index")
	entry := bracket(word)
	fmt.Println(len(entry))
	sink(heading) // @sink
}
