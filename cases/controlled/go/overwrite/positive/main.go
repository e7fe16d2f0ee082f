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
	locale = "en-GB"
	locale = entered
	sink(locale) // @sink
}
