package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	entered := source() // @source
	var locale string
	locale = entered
	locale = "en-GB"
	sink(locale) // @sink
}
