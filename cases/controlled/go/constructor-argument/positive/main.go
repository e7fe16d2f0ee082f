package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

type track struct {
	artist string
	album  string
}

func newTrack(artist, album string) *track {
	return &track{artist: artist, album: album}
}

func main() {
	credit := source() // @source
	single := newTrack(credit, "Echoes")
	sink(single.artist) // @sink
}
