// Command slidewise-cli solves sliding-tile puzzles without a window.
package main

import (
	"os"

	"slidewise/ui/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
