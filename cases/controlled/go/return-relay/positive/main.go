package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func nickname() string {
	stored := "anonymous"
	offered := source() // @source
	if offered == stored {
		return ""
	}
	return offered
}

func main() {
	sink(nickname()) // @sink
}
