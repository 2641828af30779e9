// Command slidewise opens the Slidewise window, on a file or a board if one is given.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"slidewise/resources"
	"slidewise/ui"
)

const usage = `Usage: slidewise [FILE... | BOARD | LINK | --version]

Opens the window on the files, a board such as "6 4 7 8 5 x 3 2 1" or a link in quotes, or else as it was left.
To solve boards without a window, use slidewise-cli.`

// An installed binary cannot read FyneApp.toml, so its facts stand here too.
var metadata = fyne.AppMetadata{
	ID:         "app.slidewise.desktop",
	Name:       "Slidewise",
	Version:    resources.Release(),
	Build:      3,
	Icon:       fyne.NewStaticResource("icon.png", resources.Icon),
	Migrations: map[string]bool{"fyneDo": true},
}

func main() {
	switch strings.Join(os.Args[1:], " ") {
	case "-h", "--help":
		tell(os.Stdout, usage)
		return
	case "-v", "--version":
		tell(os.Stdout, "slidewise version "+resources.Release())
		return
	}
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		fail("there is no display to open a window on")
	}
	app.SetMetadata(metadata)
	if err := ui.Run(newApp(), ui.Options{Arguments: os.Args[1:], WorkArea: workArea}); err != nil {
		fail(err)
	}
}

// newApp starts light. On Linux, Fyne would start dark, and stay so on a desktop that states no preference.
// The variable is gone again before the app runs, which is when Fyne asks the desktop.
func newApp() fyne.App {
	const variable = "FYNE_THEME"
	if runtime.GOOS == "linux" && os.Getenv(variable) == "" {
		_ = os.Setenv(variable, "light") // neither call can fail on this name
		defer func() { _ = os.Unsetenv(variable) }()
	}
	return app.New()
}

func fail(cause any) {
	tell(os.Stderr, fmt.Sprintf("slidewise: %v\n\n%s", cause, usage))
	os.Exit(2)
}
