package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

type book struct {
	title  string
	author string
}

func main() {
	var novel book
	novel.title = "Tides"
	novel.author = source() // @source
	sink(novel.title)       // @sink
}
