package cli_test

import (
	"bytes"
	"encoding/xml"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var exporting = []string{"export", "--board=2 8 3 1 6 4 7 x 5", "--goal=spiral"}

func exported(t *testing.T, name string, args ...string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	_, messages, status := run("", append(append(exporting[:3:3], "--out", path), args...)...)
	data, err := os.ReadFile(path)
	if status != 0 || err != nil {
		t.Fatalf("%s: exit %d, %s", name, status, messages)
	}
	return data
}

func TestExportWritesEachFormat(t *testing.T) {
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	err := xml.Unmarshal(exported(t, "tree.svg", "--figure=tree", "--algo=astar", "--heuristic=misplaced", "--ties=oldest", "--step=2"), &svg)
	for _, want := range []string{"Expansion 2 of 6. ", "A* with Misplaced tiles. Goal: 1–8 in a spiral. Rules changed:"} {
		if text := strings.Join(svg.Texts, " "); err != nil || !strings.Contains(text, want) {
			t.Errorf("the SVG lacks %q: %v, %s", want, err, text)
		}
	}
	picture, err := png.Decode(bytes.NewReader(exported(t, "board.PNG", "--figure=board", "--step=5")))
	if err != nil {
		t.Fatal(err)
	}
	if r, g, b, _ := picture.At(1, 1).RGBA(); r&g&b != 0xffff {
		t.Error("the PNG is not on white")
	}
	if film, err := gif.DecodeAll(bytes.NewReader(exported(t, "solution.gif", "--figure=solution"))); err != nil || len(film.Image) != 1+5*4 {
		t.Errorf("the GIF: %v", err)
	}
	if !bytes.HasPrefix(exported(t, "solution.pdf", "--figure=solution"), []byte("%PDF")) {
		t.Error("the PDF is none")
	}
	if tex := exported(t, "tree.tex", "--figure=tree"); bytes.ContainsFunc(tex, func(r rune) bool { return r > 127 }) || !bytes.Contains(tex, []byte(`\begin{pgfpicture}`)) {
		t.Error("the PGF is not plain ASCII")
	}
}

func TestAFailedExportSaysWhyAndLeavesTheFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "old.pdf")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"too small to read":               {"--figure=solution", "--algo=dfs", "--board=2 8 1 4 6 3 7 x 5"},
		"--step: 9 is not from 0 to 6\n":  {"--figure=tree", "--step=9"},
		"unsolvable":                      {"--figure=tree", "--goal=last"},
		"must end in .png or":             {"--figure=tree", "--out", filepath.Join(dir, "tree.gif")},
		"there is no folder":              {"--figure=board", "--out", filepath.Join(dir, "gone", "board.png")},
		"slides can show up to 200 steps": {"--figure=steps", "--algo=dfs", "--board=2 8 1 4 6 3 7 x 5"},
		"must end in .pdf":                {"--figure=steps", "--out", filepath.Join(dir, "steps.png")},
		"board, solution, tiles, tree":    {"--figure=pie"},
	} {
		_, messages, status := run("", append(append(exporting[:3:3], "--out", path), args...)...)
		files, _ := os.ReadDir(dir)
		if now, _ := os.ReadFile(path); status != 2 || !strings.Contains(messages, want) || string(now) != "old" || len(files) != 1 {
			t.Errorf("%v: exit %d, %s", args, status, messages)
		}
	}
}

func TestEveryTextOfAnSVGHasAFallbackFont(t *testing.T) {
	svg := string(exported(t, "board.svg", "--figure=board"))
	if texts := strings.Count(svg, "<text"); !strings.Contains(svg, "font-weight:bold") || strings.Count(svg, ",Arial,sans-serif;") != texts {
		t.Errorf("%d of %d texts have one", strings.Count(svg, ",Arial,sans-serif;"), texts)
	}
}

func TestAPNGStatesItsResolution(t *testing.T) {
	data := exported(t, "board.png", "--figure=board")
	// 144 pixels to the inch are 5,669, or 0x1625, to the metre.
	if _, err := png.Decode(bytes.NewReader(data)); err != nil || !bytes.Contains(data[:60], []byte("pHYs\x00\x00\x16\x25\x00\x00\x16\x25\x01")) {
		t.Errorf("%q, %v", data[:60], err)
	}
}

func TestStepsAreOnePageEach(t *testing.T) {
	for want, step := range map[int]string{7: "--step=6", 3: "--step=2"} {
		pdf := exported(t, "steps.pdf", "--figure=steps", "--algo=astar", step)
		if pages := bytes.Count(pdf, []byte("/Type /Page\n")); pages != want || !bytes.Contains(pdf, []byte("/MediaBox [0 0 960.00 540.00]")) {
			t.Errorf("%s: %d pages, want %d of one landscape size", step, pages, want)
		}
	}
}

func TestWhatAFigureShowsAndLeavesOut(t *testing.T) {
	for _, c := range []struct{ flags, has, lacks string }{
		{"--figure=tree --algo=astar", "✓", "below"},
		{"--figure=tree --algo=astar --no-captions", "0+5=5", "Goal: 1–8 in a spiral"},
		{"--figure=tree --algo=astar --step=2 --no-answers", "Expansion 2", "2 of 5"},
		{"--figure=tree --algo=bfs --duplicates=parent", ">34<", "below"},
		{"--figure=map --algo=astar --no-answers", "After 5 expansions", "A solution of"},
		{"--figure=board --no-captions", ">Goal<", "spiral"},
		{"--figure=board --step=2 --no-answers", "Goal: 1–8 in a spiral", "of 5"},
		{"--figure=solution", "1. Blank up", "Tile 6"},
		{"--figure=solution --notation=tile", "1. Tile 6 down", "Blank"},
	} {
		if svg := string(exported(t, "figure.svg", strings.Fields(c.flags)...)); !strings.Contains(svg, c.has) || strings.Contains(svg, c.lacks) {
			t.Errorf("%s: want %q, and not %q", c.flags, c.has, c.lacks)
		}
	}
}
