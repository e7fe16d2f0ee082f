package main

import (
	"fmt"
	"log"
	"net/http"
	"os/exec"
	"sync"
)

var settings sync.Map

func branch(w http.ResponseWriter, r *http.Request) {
	settings.Store("branch", r.FormValue("name")) // @source
	settings.Store("remote", "origin")
	w.WriteHeader(http.StatusNoContent)
}

func deploy(w http.ResponseWriter, r *http.Request) {
	target, ok := settings.Load("branch")
	if !ok {
		http.Error(w, "not configured", http.StatusNotFound)
		return
	}
	err := exec.Command("sh", "-c", "echo deploying "+target.(string)).Run() // @sink
	fmt.Fprintln(w, err == nil)
}

func main() {
	http.HandleFunc("POST /branch", branch)
	http.HandleFunc("POST /deploy", deploy)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
