package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	guest := source() // @source
	host := "Morgan"
	if guest == host {
		return
	}
	banner := fmt.Sprintf("table %d: %s", 4, guest)
	sink(banner) // @sink
}
