package main

import (
	"html/template"
	"log"
	"os"
)

var snippets = map[string]string{"header": "<header>{{.}}</header>"}

func load() {
	text, err := os.ReadFile("footer.html") // @source
	if err != nil {
		log.Fatal(err)
	}
	snippets["footer"] = string(text)
}

func main() {
	load()
	part, err := template.New("part").Parse(snippets["footer"]) // @sink
	if err != nil {
		log.Fatal(err)
	}
	part.Execute(os.Stdout, "Annual report") // @sink
}
