package main

import (
	"flag"
	"html/template"
	"log"
	"os"
)

func main() {
	cell := "<td>{{.}}</td>"
	row := flag.String("row", "", "text of the row") // @source
	flag.Parse()
	table, err := template.New("table").Parse(*row) // @sink
	if err != nil {
		log.Fatal(err)
	}
	table.Execute(os.Stdout, cell) // @sink
}
