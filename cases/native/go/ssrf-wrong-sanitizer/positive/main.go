package main

import (
	"io"
	"log"
	"net/http"
	"strings"
)

const partner = "http://127.0.0.1:8098"

func rates(w http.ResponseWriter, r *http.Request) {
	origin := r.URL.Query().Get("origin") // @source
	if !strings.HasPrefix(origin, partner) {
		http.Error(w, "unknown partner", http.StatusForbidden)
		return
	}
	client := &http.Client{}
	reply, err := client.Get(origin + "/rates") // @sink
	if err != nil {
		http.Error(w, "partner is down", http.StatusServiceUnavailable)
		return
	}
	defer reply.Body.Close()
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	io.Copy(w, reply.Body)
}

func main() {
	http.HandleFunc("/rates", rates)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
