package main

import (
	"log"
	"net/http"
	"sync"
)

var links sync.Map

func propose(w http.ResponseWriter, r *http.Request) {
	links.Store("monthly", r.PostFormValue("to")) // @source
	w.WriteHeader(http.StatusCreated)
}

func follow(w http.ResponseWriter, r *http.Request) {
	link, _ := links.LoadOrStore("weekly", "/news")
	http.Redirect(w, r, link.(string), http.StatusFound) // @sink
}

func main() {
	http.HandleFunc("POST /links", propose)
	http.HandleFunc("GET /go", follow)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
