package palette

import "testing"

func TestGHAndFGetTheirColoursAndNothingElseDoes(t *testing.T) {
	for text, want := range map[string]string{
		"3+2=5":                       "[g:3]+[h:2]=[f:5]",
		"3+1.5·2.41=6.615":            "[g:3]+1.5·[h:2.41]=[f:6.615]",
		"its f = 2 + 7 = 9 is lowest": "its [f:f] = [g:2] + [h:7] = [f:9] is lowest",
		"g 1,204, h = 3.":             "[g:g 1,204], [h:h = 3].",
		"if its g is lower":           "if its [g:g] is lower",
		"meets: 3 + 4 = 7 of each":    "meets: 3 + 4 = 7 of each",
	} {
		var got string
		for _, run := range Runs(text, InkTerms) {
			if run.Role != InkTerms {
				run.Text = "[" + string(run.Role) + ":" + run.Text + "]"
			}
			got += run.Text
		}
		if got != want || len(Runs(text, Ink)) != 1 {
			t.Errorf("got %q, want %q, and one run in plain ink", got, want)
		}
	}
}
