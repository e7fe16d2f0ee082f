package main

import (
	"html"
	"log"
	"net/http"
)

func open(w http.ResponseWriter, r *http.Request) {
	tab := r.URL.Query().Get("tab") // @source
	segment := html.EscapeString(tab)
	http.Redirect(w, r, "/"+segment, http.StatusFound) // @sink
}

func main() {
	http.HandleFunc("/open", open)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
