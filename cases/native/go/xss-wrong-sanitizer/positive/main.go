package main

import (
	"fmt"
	"html/template"
	"log"
	"net/http"
)

func footer(w http.ResponseWriter, r *http.Request) {
	back := r.URL.Query().Get("back") // @source
	link := template.HTMLEscaper(back)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprintf(w, `<a href="%s">Back</a>`, link) // @sink
}

func main() {
	http.HandleFunc("/footer", footer)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
