package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

func announce(channel, text string) {
	fmt.Println(len(channel))
	sink(text) // @sink
}

func main() {
	topic := source() // @source
	announce(topic, "weather")
}
