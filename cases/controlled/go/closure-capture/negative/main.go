package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func remember(text string) func() string {
	return func() string { return text }
}

func main() {
	answer := source() // @source
	hint := remember("try again")
	reply := remember(answer)
	fmt.Println(len(reply()))
	sink(hint()) // @sink
}
