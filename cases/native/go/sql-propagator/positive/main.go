package main

import (
	"database/sql"
	"fmt"
	"log"
	"os"
	"strings"
)

func main() {
	region := os.Getenv("SALES_REGION") // @source
	plan := "annual"
	db, err := sql.Open("sqlite", "crm.db")
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()
	filters := []string{"plan = ?", "region = '" + region + "'"}                   // @sink
	query := "SELECT email FROM customers WHERE " + strings.Join(filters, " AND ") // @sink
	var email string
	err = db.QueryRow(query, plan).Scan(&email) // @sink
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(email)
}
