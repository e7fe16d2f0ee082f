package main

import (
	"fmt"
	"log"
	"net/http"
)

func check(w http.ResponseWriter, r *http.Request) {
	asked := r.URL.Query().Get("url") // @source
	monitor := "http://127.0.0.1:8098/health"
	log.Printf("checking for %q", monitor)
	reply, err := http.Get(asked) // @sink
	if err != nil {
		http.Error(w, "unreachable", http.StatusServiceUnavailable)
		return
	}
	defer reply.Body.Close()
	fmt.Fprintln(w, reply.StatusCode)
}

func main() {
	http.HandleFunc("/check", check)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
