package main

import (
	"crypto/md5"
	"fmt"
	"net/http"
	"os/exec"
)

func run(w http.ResponseWriter, r *http.Request) {
	text := r.URL.Query().Get("text")
	err := exec.Command("sh", "-c", text).Run() // @sink
	sum := md5.Sum([]byte(text))                // @sink
	fmt.Println(err, sum)
}

func main() {
	http.HandleFunc("/run", run)
}
