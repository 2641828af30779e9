// Command train learns the guide's weights from random boards, and writes them to the file that it is given.
// "go generate ./solver/internal/guide" runs it, in about a minute on one core.
//
// It solves seeded random boards with sides from 4 to 8, using a narrow beam. It pulls the value of each board near the
// path towards that of the best board a few moves on, plus those moves. It sees no benchmark's boards.
//
// The search uses whole numbers and the trainer rounds each step, so it writes the same bytes on every processor. A test
// holds the hash of a short run. When a change to the guide, the beam or the trainer fails it, retrain and update the hash.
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
