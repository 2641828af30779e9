package cache

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"github.com/natefinch/atomic"

	"slidewise/model"
	"slidewise/solver/internal/pages"
	"slidewise/solver/internal/pdb"
)

// version must rise with any change to the groups, the layout or the file. It is in
// each file's name, so releases that share a folder leave each other's tables alone.
const version = 1

// A file is its own name and a line end, the tables' words, and a CRC-32C of both.
var (
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	// tableFileName matches any version's file, and the digits that are added while it is being written.
	tableFileName = regexp.MustCompile(`^pdb(-large)?-\d+x\d+-blank\d+\.v\d+\.tables(\d*)$`)
)

// cacheDir returns the folder of the files.
func cacheDir() (string, error) {
	if runtime.GOOS == "js" {
		return "", errors.New("a browser has no room for them")
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "slidewise"), err
}

func nameOf(key pdb.Key) string {
	kind := "pdb"
	if key.Large {
		kind = "pdb-large"
	}
	return fmt.Sprintf("%s-%dx%d-blank%d.v%d.tables", kind, key.Size.Rows, key.Size.Cols, key.Home, version)
}

func pathOf(key pdb.Key) (string, error) {
	dir, err := cacheDir()
	return filepath.Join(dir, nameOf(key)), err
}

// keys lists every set that may have a file.
func keys() map[string]pdb.Key {
	all := map[string]pdb.Key{}
	for cols := model.MinSide; cols*cols <= pdb.MaxCells; cols++ {
		for size := (model.Size{Rows: cols, Cols: cols}); size.Cells() <= pdb.MaxCells; size.Rows++ {
			for home := range size.Cells() {
				for _, large := range []bool{false, size == pdb.LargeSize} {
					key := pdb.KeyFor(model.BlankFirst.Board(size).Swap(0, home), large)
					all[nameOf(key)] = key
				}
			}
		}
	}
	return all
}

// headAndTail returns what a file has before and after the tables' words.
func headAndTail(set *pdb.Set) (head, tail []byte) {
	head = []byte(nameOf(set.Key) + "\n")
	checksum := crc32.Update(crc32.Checksum(head, castagnoli), castagnoli, pages.Bytes(set.Words))
	return head, binary.LittleEndian.AppendUint32(nil, checksum)
}

// load copies a file into memory. A mapped file could still change after its checksum was taken.
func load(key pdb.Key) (*pdb.Set, error) {
	path, err := pathOf(key)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	set, err := pdb.NewSet(key)
	if err != nil {
		return nil, err
	}
	head, tail := make([]byte, len(nameOf(key))+1), make([]byte, crc32.Size)
	for _, part := range [][]byte{head, pages.Bytes(set.Words), tail} {
		if _, err := io.ReadFull(file, part); err != nil {
			set.Free()
			if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
				err = fmt.Errorf("%s is damaged: it ends too soon", path)
			}
			return nil, err
		}
	}
	if wantHead, wantTail := headAndTail(set); !bytes.Equal(head, wantHead) || !bytes.Equal(tail, wantTail) {
		set.Free()
		return nil, fmt.Errorf("%s is damaged: it fails its checksum", path)
	}
	return set, nil
}

func save(set *pdb.Set) error {
	path, err := pathOf(set.Key)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	// What a killed process left half written would fill the disk. Nobody is still writing a file that is this old.
	_ = remove(func(file File) bool { return file.partial && time.Since(file.modified) > time.Hour })
	if old, err := os.Stat(path); err == nil && old.Mode().Perm()&0o400 == 0 {
		_ = os.Remove(path) // or the new file would take its mode, and be unreadable too
	}
	head, tail := headAndTail(set)
	content := io.MultiReader(bytes.NewReader(head), bytes.NewReader(pages.Bytes(set.Words)), bytes.NewReader(tail))
	return atomic.WriteFile(path, content)
}
