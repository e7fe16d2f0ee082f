package main

import (
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
)

func asset(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get("name")                           // @source
	stored := filepath.Join("assets", filepath.Join("/", name)) // @sink
	file, err := os.Open(stored)                                // @sink
	if err != nil {
		http.Error(w, "no such asset", http.StatusNotFound)
		return
	}
	defer file.Close()
	w.Header().Set("Content-Type", "application/octet-stream")
	io.Copy(w, file)
}

func main() {
	http.HandleFunc("/asset", asset)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
