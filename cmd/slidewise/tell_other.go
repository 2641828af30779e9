//go:build !windows

package main

import (
	"fmt"
	"os"
)

func tell(out *os.File, text string) { _, _ = fmt.Fprintln(out, text) }
