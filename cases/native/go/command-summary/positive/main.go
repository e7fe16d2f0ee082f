package main

import (
	"encoding/base64"
	"fmt"
	"log"
	"net/http"
	"os/exec"
)

func warm(w http.ResponseWriter, r *http.Request) {
	pool := "thumbnails"
	bucket := r.FormValue("bucket") // @source
	log.Printf("warming %q for %q", pool, bucket)
	ticket := base64.StdEncoding.EncodeToString([]byte(bucket))
	job, err := base64.StdEncoding.DecodeString(ticket)
	if err != nil {
		http.Error(w, "unreadable ticket", http.StatusInternalServerError)
		return
	}
	err = exec.Command("bash", "-c", "echo warming "+string(job)).Run() // @sink
	fmt.Fprintln(w, err == nil)
}

func main() {
	http.HandleFunc("/warm", warm)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
