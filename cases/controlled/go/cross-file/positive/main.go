package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	surname := source() // @source
	line := salutation(surname, "Doctor")
	sink(line) // @sink
}
