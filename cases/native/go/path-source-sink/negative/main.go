package main

import (
	"log"
	"net/http"
	"os"
)

func manual(w http.ResponseWriter, r *http.Request) {
	page := r.URL.Query().Get("page") // @source
	start := "intro.txt"
	log.Printf("manual: %q, %q", page, start)
	text, err := os.ReadFile("manual/" + start) // @sink
	if err != nil {
		http.Error(w, "no such page", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Write(text)
}

func main() {
	http.HandleFunc("/manual", manual)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
