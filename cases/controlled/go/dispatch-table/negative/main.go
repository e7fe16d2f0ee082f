package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	actions := map[string]func(string) string{
		"ping": func(string) string { return "pong" },
		"say":  func(text string) string { return text },
	}
	phrase := source() // @source
	outcome := actions["ping"](phrase)
	sink(outcome) // @sink
}
