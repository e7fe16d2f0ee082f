package main

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"strconv"
)

func invoice(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("id") // @source
	number, _ := strconv.Atoi(id)
	log.Printf("invoice %d", number)
	db, err := sql.Open("sqlite", "billing.db")
	if err != nil {
		http.Error(w, "no database", http.StatusServiceUnavailable)
		return
	}
	defer db.Close()
	query := fmt.Sprintf("SELECT total FROM invoices WHERE id = %v", id) // @sink
	var total string
	err = db.QueryRowContext(r.Context(), query).Scan(&total) // @sink
	if err != nil {
		http.Error(w, "no such invoice", http.StatusNotFound)
		return
	}
	json.NewEncoder(w).Encode(total)
}

func main() {
	http.HandleFunc("/invoice", invoice)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
