package main

import (
	"log"
	"net/http"
	"net/url"
)

func open(w http.ResponseWriter, r *http.Request) {
	tab := r.URL.Query().Get("tab") // @source
	segment := url.PathEscape(tab)
	http.Redirect(w, r, "/"+segment, http.StatusFound) // @sink
}

func main() {
	http.HandleFunc("/open", open)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
