package main

import (
	"log"
	"os"
	"path/filepath"
)

func configure() {
	os.Setenv("BASE_CATALOG", "en.txt")
	os.Setenv("USER_CATALOG", os.Args[1]) // @source
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: greet CATALOG")
	}
	configure()
	catalog := filepath.Join("locales", os.Getenv("USER_CATALOG")) // @sink
	messages, err := os.ReadFile(catalog)                          // @sink
	if err != nil {
		log.Fatal(err)
	}
	os.Stdout.Write(messages)
}
