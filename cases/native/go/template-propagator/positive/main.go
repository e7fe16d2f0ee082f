package main

import (
	"bytes"
	"fmt"
	"html/template"
	"log"
	"os"
)

func main() {
	signature := os.Getenv("MAIL_SIGNATURE") // @source
	var layout, content bytes.Buffer
	layout.WriteString("<p>{{.}}</p>")
	fmt.Fprintf(&layout, "-- %s", signature)
	mail, err := template.New("mail").Parse(layout.String()) // @sink
	if err != nil {
		log.Fatal(err)
	}
	mail.Execute(os.Stdout, content.String()) // @sink
}
