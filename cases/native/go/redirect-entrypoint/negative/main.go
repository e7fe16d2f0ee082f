package main

import (
	"log"
	"net/http"
)

func moved(w http.ResponseWriter, r *http.Request) {
	forwarded := r.Header.Get("X-Forwarded-Host") // @source
	canonical := "app.example"
	if forwarded != canonical {
		log.Printf("reached as %q", forwarded)
	}
	w.Header().Set("Location", "https://"+canonical+"/new") // @sink
	w.WriteHeader(http.StatusMovedPermanently)
}

func main() {
	http.HandleFunc("/old", moved)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
