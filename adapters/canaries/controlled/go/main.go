package main

import "os"

func {{ source }}() string { return os.Getenv("INPUT") }

func {{ sink }}(value string) { println(value) }

func main() {
	value := {{ source }}()
	{{ sink }}(value) // @sink
}
