package main

import (
	"database/sql"
	"encoding/json"
	"log"
	"net/http"
)

func price(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get("name") // @source
	db, err := sql.Open("sqlite", "shop.db")
	if err != nil {
		http.Error(w, "no database", http.StatusServiceUnavailable)
		return
	}
	defer db.Close()
	var amount string
	err = db.QueryRow("SELECT price FROM products WHERE name = ?", name).Scan(&amount) // @sink
	if err != nil {
		http.Error(w, "no such product", http.StatusNotFound)
		return
	}
	json.NewEncoder(w).Encode(amount)
}

func main() {
	http.HandleFunc("/price", price)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
