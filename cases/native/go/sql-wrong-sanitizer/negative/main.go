package main

import (
	"database/sql"
	"encoding/json"
	"log"
	"net/http"
	"strings"
)

func phone(w http.ResponseWriter, r *http.Request) {
	surname := r.PostFormValue("surname") // @source
	literal := strings.ReplaceAll(surname, "'", `''`)
	db, err := sql.Open("sqlite", "staff.db")
	if err != nil {
		http.Error(w, "no database", http.StatusServiceUnavailable)
		return
	}
	defer db.Close()
	rows, err := db.Query("SELECT phone FROM employees WHERE surname = '" + literal + "'") // @sink
	if err != nil {
		http.Error(w, "lookup failed", http.StatusInternalServerError)
		return
	}
	defer rows.Close()
	for rows.Next() {
		var number string
		rows.Scan(&number)
		json.NewEncoder(w).Encode(number)
	}
}

func main() {
	http.HandleFunc("POST /phone", phone)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
