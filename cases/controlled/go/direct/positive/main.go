package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	harbor := "lisbon"
	vessel := source() // @source
	fmt.Println(len(harbor))
	sink(vessel) // @sink
}
