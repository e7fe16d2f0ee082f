package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

type form struct {
	subject string
	body    string
}

func main() {
	message := &form{}
	message.body = source() // @source
	message.body = "(withheld)"
	sink(message.body) // @sink
}
