package main

import (
	"fmt"
	"log"
	"net/http"
	"sync"
)

var pictures sync.Map

func choose(w http.ResponseWriter, r *http.Request) {
	pictures.Store("banner", "http://127.0.0.1:8098/banner.png")
	pictures.Store("avatar", r.FormValue("address")) // @source
}

func refresh(w http.ResponseWriter, r *http.Request) {
	if address, ok := pictures.Load("avatar"); ok {
		reply, err := http.Get(address.(string)) // @sink
		if err != nil {
			http.Error(w, "picture unavailable", http.StatusServiceUnavailable)
			return
		}
		defer reply.Body.Close()
		fmt.Fprintln(w, reply.ContentLength)
	}
}

func main() {
	http.HandleFunc("POST /avatar", choose)
	http.HandleFunc("POST /refresh", refresh)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
