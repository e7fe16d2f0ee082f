package main

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"log"
	"os"
)

type search struct {
	Reader string
	Shelf  string
}

func main() {
	term := os.Args[len(os.Args)-1] // @source
	saved, _ := json.Marshal(search{Reader: term, Shelf: "guest"})
	var loaded search
	if err := json.Unmarshal(saved, &loaded); err != nil {
		log.Fatal(err)
	}
	db, err := sql.Open("sqlite", "library.db")
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()
	var title string
	err = db.QueryRow("SELECT title FROM books WHERE shelf = '" + loaded.Shelf + "'").Scan(&title) // @sink
	fmt.Println(title, err)
}
