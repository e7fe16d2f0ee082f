package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"strconv"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: count TEXT")
	}
	text := os.Args[1] // @source
	word := strconv.Quote(text)
	out, err := exec.Command("/bin/sh", "-c", "printf %s "+word+" | wc -w").CombinedOutput() // @sink
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(out))
}
