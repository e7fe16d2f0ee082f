package main

func salutation(name, rank string) string {
	if rank == "" {
		return "Hello"
	}
	return "Dear " + name
}
