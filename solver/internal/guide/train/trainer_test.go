package main

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"testing"
)

// If a change to the guide, the beam or the trainer fails this test, the trainer no longer reproduces weights.bin.
// Run go generate in the guide's folder, and then put the new hash here.
func TestAShortTrainingRunRepeatsBitForBit(t *testing.T) {
	const want = "3fad7b63c4aee8955009b43812d0be1b917013f635ba66e6b12ed12b046863d4"
	trainer, hash := newTrainer(), sha256.New()
	for range 60 {
		trainer.round()
	}
	if err := binary.Write(hash, binary.LittleEndian, trainer.average); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)); got != want {
		t.Errorf("got %s", got)
	}
}
