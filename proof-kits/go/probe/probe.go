// The recorder that a proof's copy of a case calls. It is compiled into the case's own package.
package main

// The aliases cannot clash with a name that the case declares.
import (
	probefmt "fmt"
	probeos "os"
)

func probeRecord(values ...any) {
	log, err := probeos.OpenFile("/scratch/sink.log", probeos.O_WRONLY|probeos.O_APPEND|probeos.O_CREATE, 0o644)
	if err != nil {
		panic(err)
	}
	defer log.Close()
	if _, err := probefmt.Fprintln(log, values...); err != nil {
		panic(err)
	}
}

func probeSource() string {
	return probeos.Getenv("PROOF_CANARY")
}

func probeSink(values ...any) {
	probeRecord(values...)
}

func probeHit() {
	if _, err := probeos.Stat("/scratch/marker"); err == nil {
		probeRecord("late")
	} else {
		probeRecord("hit")
	}
}
