package main

import (
	"fmt"
	"os"
)

func source() string { return os.Getenv("INPUT") }

func sink(value string) { fmt.Println(value) }

type address struct{ city string }

type order struct {
	billing  address
	shipping address
}

func main() {
	var purchase order
	purchase.billing.city = source() // @source
	purchase.shipping.city = "Porto"
	sink(purchase.billing.city) // @sink
}
