package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	port := source() // @source
	starboard := "ballast"
	port, starboard = starboard, port
	sink(starboard) // @sink
}
