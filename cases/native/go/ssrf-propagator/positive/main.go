package main

import (
	"fmt"
	"log"
	"net/http"
	"net/url"
)

func metrics(w http.ResponseWriter, r *http.Request) {
	node := r.FormValue("node") // @source
	address := url.URL{Scheme: "http", Host: "127.0.0.1:8098", Path: "/metrics"}
	address.Host = node
	reply, err := http.Head(address.String()) // @sink
	if err != nil {
		http.Error(w, "node is down", http.StatusServiceUnavailable)
		return
	}
	defer reply.Body.Close()
	fmt.Fprintln(w, reply.ContentLength)
}

func main() {
	http.HandleFunc("/metrics", metrics)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
