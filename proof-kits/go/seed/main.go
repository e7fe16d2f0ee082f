// Seed runs SQL on a SQLite file, for a proof's setup: seed FILE STATEMENTS.
package main

import (
	"database/sql"
	"log"
	"os"

	_ "modernc.org/sqlite"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: seed FILE STATEMENTS")
	}
	db, err := sql.Open("sqlite", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(os.Args[2]); err != nil {
		log.Fatal(err)
	}
}
