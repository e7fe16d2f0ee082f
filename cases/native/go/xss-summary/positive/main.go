package main

import (
	"fmt"
	"log"
	"net/http"
	"net/url"
)

func tagged(w http.ResponseWriter, r *http.Request) {
	tag := r.FormValue("tag") // @source
	featured := "open source"
	log.Printf("tag %q beside %q", tag, featured)
	packed := url.QueryEscape(tag)
	shown, err := url.QueryUnescape(packed)
	if err != nil {
		http.Error(w, "unreadable tag", http.StatusUnprocessableEntity)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprint(w, "<span>"+shown+"</span>") // @sink
}

func main() {
	http.HandleFunc("/tag", tagged)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
