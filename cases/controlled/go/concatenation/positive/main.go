package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	station := "Central"
	platform := source() // @source
	arrival := "from " + station + "."
	departure := "to " + platform + "!"
	fmt.Println(len(arrival))
	sink(departure) // @sink
}
