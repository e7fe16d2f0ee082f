package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func fill(target *string, content string) {
	*target = content
}

func main() {
	var street, town string
	line := source() // @source
	fill(&town, line)
	fill(&street, "Kingsway")
	sink(street) // @sink
}
