package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	settings := map[string]string{}
	settings["font"] = source() // @source
	settings["color"] = "teal"
	sink(settings["font"]) // @sink
}
