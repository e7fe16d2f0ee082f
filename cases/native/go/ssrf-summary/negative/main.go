package main

import (
	"encoding/hex"
	"fmt"
	"log"
	"net/http"
	"os"
)

func main() {
	primary := "http://127.0.0.1:8098/index"
	mirror := os.Getenv("MIRROR_URL") // @source
	fmt.Printf("skipping %q\n", mirror)
	cacheKey := hex.EncodeToString([]byte(primary))
	address, err := hex.DecodeString(cacheKey)
	if err != nil {
		log.Fatal(err)
	}
	reply, err := http.Get(string(address)) // @sink
	if err != nil {
		log.Fatal(err)
	}
	defer reply.Body.Close()
	fmt.Println(reply.Status)
}
