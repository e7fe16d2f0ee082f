package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func lease() (owner, state string) {
	defer func() {
		state = "released"
	}()
	owner = source() // @source
	return owner, "held"
}

func main() {
	who, _ := lease()
	sink(who) // @sink
}
