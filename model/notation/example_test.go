package notation_test

import (
	"fmt"
	"log"
	"strings"

	"slidewise/model/notation"
)

func ExampleRead() {
	const homework = `Week 3
Start:
2 8 3
1 6 4
7 _ 5
Goal: spiral`
	document, err := notation.Read(strings.NewReader(homework), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	puzzles, err := document.Puzzles("")
	fmt.Println(puzzles, err)
	// Output: [{2 8 3/1 6 4/7 0 5 1 2 3/8 0 4/7 6 5 unit}] <nil>
}

func ExampleParseBoard() {
	fmt.Println(notation.ParseBoard("[[4, 1, 2], [5, 0, 3]]", notation.Options{}))
	_, err := notation.ParseBoard("1 2 3 4 5 5 7 8 x", notation.Options{})
	fmt.Println(err)
	// Output:
	// 4 1 2/5 0 3 <nil>
	// tile 5 appears twice and 6 is missing
}
