package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	starboard := source() // @source
	port := "ballast"
	port, starboard = starboard, port
	sink(starboard) // @sink
}
