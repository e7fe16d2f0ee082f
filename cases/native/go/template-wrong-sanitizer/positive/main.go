package main

import (
	"html/template"
	"log"
	"net/http"
)

func more(w http.ResponseWriter, r *http.Request) {
	topic := r.URL.Query().Get("topic")                                         // @source
	text := `<a href="/search?q=` + template.HTMLEscaper(topic) + `">{{.}}</a>` // @sink
	link, err := template.New("link").Parse(text)                               // @sink
	if err != nil {
		http.Error(w, "unreadable topic", http.StatusUnprocessableEntity)
		return
	}
	link.Execute(w, "More like this") // @sink
}

func main() {
	http.HandleFunc("/more", more)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
