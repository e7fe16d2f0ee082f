package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

type parcel struct{ label string }

func main() {
	inbound := new(parcel)
	outbound := new(parcel)
	inbound.label = "fragile"
	outbound.label = source() // @source
	sink(inbound.label)       // @sink
}
