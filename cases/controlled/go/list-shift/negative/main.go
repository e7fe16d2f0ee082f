package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func main() {
	job := source() // @source
	var queue []string
	queue = append(queue, job)
	queue = append(queue, "backup")
	queue = queue[1:]
	sink(queue[0]) // @sink
}
