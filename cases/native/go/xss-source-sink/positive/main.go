package main

import (
	"fmt"
	"log"
	"net/http"
)

func hello(w http.ResponseWriter, r *http.Request) {
	role := "visitor"
	name := r.URL.Query().Get("name") // @source
	log.Printf("greeting %q", role)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprintf(w, "<h1>Hello, %s</h1>", name) // @sink
}

func main() {
	http.HandleFunc("/hello", hello)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
