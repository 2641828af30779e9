package cache

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"slidewise/model"
	"slidewise/solver/internal/pdb"
	"slidewise/solver/internal/sandbox"
)

var small = pdb.Key{Size: model.Size{Rows: 5, Cols: 2}}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fetch gets tables as a new process would, with nothing in memory.
func fetch(t *testing.T, key pdb.Key) []uint64 {
	t.Helper()
	entries.Clear()
	set, err := Get(t.Context(), key)
	check(t, err)
	return set.Words
}

// saved builds the small tables into a new folder.
func saved(t *testing.T) (words []uint64, path string, file []byte) {
	sandbox.Enter(t)
	words = fetch(t, small)
	path, err := pathOf(small)
	check(t, err)
	file, err = os.ReadFile(path)
	check(t, err)
	return words, path, file
}

func TestADamagedFileIsRebuilt(t *testing.T) {
	words, path, good := saved(t)
	flipped := func(at int) []byte {
		file := slices.Clone(good)
		file[at] ^= 4
		return file
	}
	other := small
	other.Home = 2
	fetch(t, other)
	misnamed, err := os.ReadFile(filepath.Join(filepath.Dir(path), nameOf(other)))
	check(t, err)
	for name, file := range map[string][]byte{
		"empty": {}, "cut off": good[:len(good)/2], "a byte short": good[:len(good)-1], "another goal's": misnamed,
		"head": flipped(0), "body": flipped(len(good) / 2), "checksum": flipped(len(good) - 1),
	} {
		check(t, os.WriteFile(path, file, 0o600))
		if (File{Key: small}).Check() == nil || !slices.Equal(fetch(t, small), words) {
			t.Errorf("%s: the damage was used", name)
		}
		if now, _ := os.ReadFile(path); !bytes.Equal(now, good) {
			t.Errorf("%s: the file was not mended", name)
		}
	}
}

// The file of version 1, as first written. A change that fails this test must raise the version.
func TestTheFormatStaysPut(t *testing.T) {
	_, _, file := saved(t)
	if fixture, err := os.ReadFile(filepath.Join("testdata", nameOf(small))); err != nil || !bytes.Equal(file, fixture) {
		t.Errorf("the file differs from its fixture: %v", err)
	}
}

func TestDamagedLargeTablesAreMissing(t *testing.T) {
	_, path, _ := saved(t)
	large := pdb.Key{Size: pdb.LargeSize, Large: true}
	check(t, os.WriteFile(filepath.Join(filepath.Dir(path), nameOf(large)), []byte(nameOf(large)+"\nand no more"), 0o600))
	before := Has(large)
	if _, err := Get(t.Context(), large); !before || !errors.Is(err, ErrNotBuilt) || Has(large) {
		t.Errorf("had %t, got %v, has %t", before, err, Has(large))
	}
}

func TestAFolderThatTakesNoFileStillSolves(t *testing.T) {
	words, path, _ := saved(t)
	// Permissions do not stop root, so these put something in the way: of the rename, and then of the folder.
	for _, block := range []func() error{
		func() error { return errors.Join(os.Remove(path), os.MkdirAll(filepath.Join(path, "full"), 0o700)) },
		func() error {
			return errors.Join(os.RemoveAll(filepath.Dir(path)), os.WriteFile(filepath.Dir(path), nil, 0o600))
		},
	} {
		check(t, block())
		if !slices.Equal(fetch(t, small), words) {
			t.Error("the tables differ")
		}
		entries.Clear()
		if err, saveErr := Build(t.Context(), small, func(float64) {}); err != nil || saveErr == nil || !Has(small) {
			t.Errorf("%v, %v", err, saveErr)
		}
	}
}

func TestACancelledBuildLeavesNothing(t *testing.T) {
	sandbox.Enter(t)
	ctx, cancel := context.WithCancel(t.Context())
	err, _ := Build(ctx, small, func(float64) { cancel() })
	if files, _ := Files(); !errors.Is(err, context.Canceled) || Has(small) || len(files) > 0 {
		t.Errorf("%v, %v", err, files)
	}
}

func TestWhatAKillLeftIsSweptAndOtherFilesAreNot(t *testing.T) {
	_, path, good := saved(t)
	stale, fresh, foreign := path+"123", path+"456", filepath.Join(filepath.Dir(path), "notes.txt")
	check(t, errors.Join(os.Remove(path), os.WriteFile(stale, good[:99], 0o600), os.WriteFile(fresh, nil, 0o600), os.WriteFile(foreign, nil, 0o600),
		os.Chtimes(stale, time.Time{}, time.Now().Add(-2*time.Hour))))
	fetch(t, small)
	if files, _ := Files(); len(files) != 2 || files[0].Check() != nil || files[1].Path != fresh || files[1].Check() == nil {
		t.Errorf("got %v", files)
	}
	check(t, Clear())
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("after Clear: %v", left)
	}
}

// TestAnotherProcess is the other process of the tests below.
func TestAnotherProcess(t *testing.T) {
	if os.Getenv("SLIDEWISE_OTHER_PROCESS") == "" {
		t.Skip("run by other tests")
	}
	set, err := Get(t.Context(), small)
	check(t, err)
	for range 20 {
		_ = save(set) // it fails on a full disk
	}
}

func another(t *testing.T, shell string) *exec.Cmd {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs a shell")
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", shell+`exec "$0" -test.run=TestAnotherProcess`, os.Args[0])
	cmd.Env = append(os.Environ(), "SLIDEWISE_OTHER_PROCESS=1")
	check(t, cmd.Start())
	return cmd
}

func TestProcessesThatRaceOrDieNeverShowHalfAFile(t *testing.T) {
	_, path, good := saved(t)
	racer, doomed := another(t, ""), another(t, "")
	ended := make(chan error)
	go func() { ended <- racer.Wait() }()
	for killed := false; ; {
		if file, err := os.ReadFile(path); err != nil || !bytes.Equal(file, good) {
			t.Fatalf("read %d of %d bytes: %v", len(file), len(good), err)
		}
		if files, _ := Files(); len(files) > 1 && !killed { // one of them is writing
			killed = doomed.Process.Kill() == nil
		}
		select {
		case err := <-ended:
			check(t, err)
			_ = doomed.Wait() // it reports the kill
			return
		default:
		}
	}
}

func TestAFullDiskStillSolvesAndLeavesNothing(t *testing.T) {
	sandbox.Enter(t)
	check(t, another(t, "ulimit -f 1; ").Wait())
	if files, err := Files(); err != nil || len(files) > 0 {
		t.Errorf("%v, %v", files, err)
	}
}

func TestConcurrentCallersShareOneSetOfTables(t *testing.T) {
	want, _, _ := saved(t)
	// They find the file first, and then, in a new folder, none.
	for range 2 {
		entries.Clear()
		sets, errs := make([]*pdb.Set, 8), make([]error, 8)
		var callers sync.WaitGroup
		for i := range sets {
			callers.Go(func() { sets[i], errs[i] = Get(t.Context(), small) })
			callers.Go(func() {
				if err := errors.Join(Build(t.Context(), small, func(float64) {})); err != nil || !Has(small) {
					t.Errorf("Build left no tables: %v", err)
				}
			})
		}
		callers.Wait()
		check(t, errors.Join(errs...))
		if distinct := len(slices.Compact(sets)); distinct != 1 || !slices.Equal(sets[0].Words, want) || (File{Key: small}).Check() != nil {
			t.Errorf("%d sets were made, or the tables or their file differ", distinct)
		}
		sandbox.Enter(t)
	}
}

func TestConcurrentUnaskedBuildsShareTablesAndWriteNothingUntilAsked(t *testing.T) {
	sandbox.Enter(t)
	key := pdb.Key{Size: model.Size{Rows: 4, Cols: 3}}
	var sets [3]*pdb.Set
	var building sync.WaitGroup
	for i := range sets {
		building.Go(func() { sets[i], _ = BuildUnasked(t.Context(), key) }) // a failure leaves nil
	}
	building.Wait()
	if files, _ := Files(); sets[0] == nil || sets[1] != sets[0] || sets[2] != sets[0] || len(files) > 0 || Has(key) {
		t.Fatalf("sets %v, files %v, Has %t", sets, files, Has(key))
	}
	buildErr, saveErr := Build(t.Context(), key, func(float64) { t.Error("they were built again") })
	if files, _ := Files(); buildErr != nil || saveErr != nil || len(files) != 1 || !Has(key) {
		t.Errorf("%v, %v, files %v, Has %t", buildErr, saveErr, files, Has(key))
	}
}
