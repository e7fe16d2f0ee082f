package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

type shelf struct{ item string }

func main() {
	upper := shelf{item: "vase"}
	lower := shelf{item: "atlas"}
	cursor := &upper
	cursor.item = source() // @source
	fmt.Println(len(lower.item))
	sink(upper.item) // @sink
}
