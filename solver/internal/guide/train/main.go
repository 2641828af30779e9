// Command train learns the guide's weights from random boards, and writes them to the file that it is given.
// It writes the same bytes on every run and every processor.
package main

import (
	"encoding/binary"
	"log"
	"os"
)

// rounds is how many boards the trainer solves and learns from.
const rounds = 20_000

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: train FILE")
	}
	t := newTrainer()
	for t.rounds < rounds {
		t.round()
		if t.rounds%(rounds/10) == 0 {
			log.Printf("learned from %d of %d boards", t.rounds, rounds)
		}
	}
	file, err := binary.Append(nil, binary.LittleEndian, rounded(t.average))
	if err == nil {
		err = os.WriteFile(os.Args[1], file, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
