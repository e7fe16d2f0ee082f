package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	retries := 3
	note := source() // @source
	status := "idle"
	if retries*2 > 7 {
		status = note
	}
	sink(status) // @sink
}
