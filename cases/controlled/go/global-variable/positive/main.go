package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

var tenant, cluster string

func configure() {
	tenant = source() // @source
	cluster = "west"
}

func describe() {
	sink(tenant) // @sink
}

func main() {
	configure()
	describe()
}
