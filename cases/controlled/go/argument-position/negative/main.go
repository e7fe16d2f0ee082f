package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func prefer(primary, spare string) string {
	return primary
}

func main() {
	route := source() // @source
	chosen := prefer("coastal", route)
	sink(chosen) // @sink
}
