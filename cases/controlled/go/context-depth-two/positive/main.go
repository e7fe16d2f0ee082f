package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func indent(line string) string {
	return "  " + line
}

func bullet(line string) string {
	return indent("- " + line)
}

func main() {
	chore := source() // @source
	morning := bullet(chore)
	evening := bullet("water plants")
	fmt.Println(len(evening))
	sink(morning) // @sink
}
