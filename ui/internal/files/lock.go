package files

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

// Lock makes windows take turns to read and rewrite a file. A lock that outlasts the wait was left by
// a window that was killed, and is taken over. Where no lock can be made, the write will say why.
func Lock(path string) (unlock func()) {
	const longestWait, pause = 3 * time.Second, 10 * time.Millisecond
	for range longestWait / pause {
		if err := os.Mkdir(path+".lock", 0o700); !errors.Is(err, fs.ErrExist) {
			break
		}
		time.Sleep(pause)
	}
	return func() { _ = os.Remove(path + ".lock") } // if it stays, the next window takes it over
}
