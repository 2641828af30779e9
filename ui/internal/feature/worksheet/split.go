package worksheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/files"
)

// sheetKeyword marks a PDF as one student's sheet, which a later run may replace.
const sheetKeyword = "slidewise-sheet"

var (
	notInFileName = regexp.MustCompile(`[^\pL\pM\pN]+`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\pN)$`)
)

// fileName is safe on every system. It differs from those taken by more than letter case, which some systems ignore.
func fileName(sheet Sheet, taken map[string]bool) string {
	// Sixty characters of four bytes each fit in a name of 255 bytes.
	stem := strings.Trim(fmt.Sprintf("%.60s", notInFileName.ReplaceAllString(sheet.Name+" "+sheet.ID, "-")), "-")
	stem = cmp.Or(stem, fmt.Sprint("Sheet-", sheet.Number))
	folded := func(name string) string { return strings.ToLower(strings.ToUpper(name)) }
	name := stem
	for n := 2; taken[folded(name)] || windowsDevice.MatchString(name); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	taken[folded(name)] = true
	return name + string(export.PDF)
}

// eachPDF makes a PDF of each sheet, in the order of the sheets.
func (s *Set) eachPDF(ctx context.Context, paper Paper) (pdfs [][]byte, err error) {
	for i, sheet := range s.Sheets {
		export.Report(ctx, i, len(s.Sheets))
		title := s.title(fmt.Sprint("worksheet ", sheet.Number))
		if sheet.Name != "" {
			title = s.title("worksheet for " + sheet.Name)
		}
		page := slices.Values([]figure.Figure{s.sheet(paper, sheet)})
		pdf, err := export.Pages(title, figure.Point(paper), page, sheetKeyword).Encode(ctx, export.PDF)
		if err != nil {
			return nil, err
		}
		pdfs = append(pdfs, pdf)
	}
	return pdfs, nil
}

// Split writes a PDF for each sheet into a folder, which it makes if need be. It replaces only earlier sheets,
// since a file with a student's name on it may well be that student's work.
func (s *Set) Split(ctx context.Context, paper Paper, folder string) error {
	for _, sheet := range s.Sheets {
		path := filepath.Join(folder, sheet.File)
		if old, err := os.ReadFile(path); err == nil && !bytes.Contains(old, []byte(sheetKeyword)) {
			return fmt.Errorf("%s is there already, and is not a worksheet: choose another folder", path)
		}
	}
	pdfs, err := s.eachPDF(ctx, paper)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for i, pdf := range pdfs {
		if err := files.Write(filepath.Join(folder, s.Sheets[i].File), pdf); err != nil {
			return err
		}
	}
	return nil
}

// Archive holds the files of Split in one, which the window can save whole or not at all.
func (s *Set) Archive(paper Paper) export.Item {
	write := func(ctx context.Context, _ export.Format) ([]byte, error) {
		pdfs, err := s.eachPDF(ctx, paper)
		if err != nil {
			return nil, err
		}
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for i, pdf := range pdfs {
			file, err := archive.CreateHeader(&zip.FileHeader{Name: s.Sheets[i].File, Modified: time.Now()})
			if err == nil {
				_, err = file.Write(pdf)
			}
			if err != nil {
				return nil, err
			}
		}
		err = archive.Close()
		return data.Bytes(), err
	}
	return export.Item{Name: "worksheets", Formats: []export.Format{export.ZIP}, Write: write}
}
