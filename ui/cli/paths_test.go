package cli_test

import "testing"

func TestPaths(t *testing.T) {
	expect(t, 0, "druldr\nrdlurd\n", "", "paths", "--board", "0 3/2 1")
	expect(t, 0, `{"board":"6 4 7/8 5 0/3 2 1","goal":"1 2 3/4 5 6/7 8 0","status":"solved","length":31,"solutions":40}`+"\n", "", "paths", "--json", "--board", hardest)
	expect(t, 0, "unsolvable\n\n\n\nr\n", "", "paths", "--board", "2130\n1230\n1203")
}
