package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func receive(crate string) { weigh(crate) }

func weigh(crate string) { stamp(crate) }

func stamp(crate string) { stack(crate) }

func stack(crate string) { load(crate) }

func load(crate string) { haul(crate) }

func haul(crate string) { deliver(crate) }

func deliver(crate string) {
	sink(crate) // @sink
}

func main() {
	stock := "timber"
	freight := source() // @source
	fmt.Println(len(stock))
	receive(freight)
}
