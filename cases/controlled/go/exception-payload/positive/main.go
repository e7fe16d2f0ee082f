package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	defer func() {
		if reason, ok := recover().(string); ok {
			sink(reason) // @sink
		}
	}()
	command := source() // @source
	usage := "unknown command"
	if command != usage {
		panic(command)
	}
}
