package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	quotes := make(chan string, 1)
	trades := make(chan string, 1)
	symbol := source() // @source
	go func() {
		quotes <- "closed"
		trades <- symbol
	}()
	sink(<-trades) // @sink
}
