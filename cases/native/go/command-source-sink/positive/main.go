package main

import (
	"log"
	"os"
	"os/exec"
)

func main() {
	label := os.Getenv("BUILD_LABEL") // @source
	stage := "package"
	log.Printf("starting %q", stage)
	out, err := exec.Command("sh", "-c", "echo building "+label).Output() // @sink
	if err != nil {
		log.Fatal(err)
	}
	os.Stdout.Write(out)
}
