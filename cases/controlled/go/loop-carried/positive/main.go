package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	sample := source() // @source
	baseline := "zero"
	var current, previous string
	for i := 0; i < 2; i++ {
		previous = current
		current = sample
	}
	fmt.Println(sample == baseline)
	sink(previous) // @sink
}
