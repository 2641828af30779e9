package pdb

import "testing"

func BenchmarkBuildLarge(b *testing.B) {
	for b.Loop() {
		set, err := NewSet(Key{Size: LargeSize, Large: true})
		if err != nil {
			b.Fatal(err)
		}
		if err := set.Build(b.Context(), func(float64) {}); err != nil {
			b.Fatal(err)
		}
		set.Free()
	}
}
