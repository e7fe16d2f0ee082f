package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	seats := [3]string{"aisle", "middle", "window"}
	seats[2] = source() // @source
	sink(seats[1])      // @sink
}
