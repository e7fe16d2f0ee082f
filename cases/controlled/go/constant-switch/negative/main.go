package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	custom := source() // @source
	tier := 1
	var plan string
	switch tier {
	case 1:
		plan = "starter"
	case 2:
		plan = custom
	default:
		plan = "enterprise"
	}
	sink(plan) // @sink
}
