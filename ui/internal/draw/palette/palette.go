// Package palette names the app's colours by what they are for, so that
// widgets, charts and figures agree in the light and in the dark.
package palette

import "image/color"

// Role is a colour's job.
type Role string

// The roles. The empty role is transparent.
const (
	Page       Role = "page"
	Card       Role = "card"
	Well       Role = "well"   // a recess in a card
	Raised     Role = "raised" // menus
	Shadow     Role = "shadow"
	Dim        Role = "dim" // over the window, under a sheet
	Border     Role = "border"
	Hover      Role = "hover" // laid over other colours
	Ink        Role = "ink"
	Muted      Role = "muted"
	Faint      Role = "faint" // lines and disabled controls, never text that must be read
	Accent     Role = "accent"
	AccentWash Role = "accentWash"
	OnAccent   Role = "onAccent"
	Second     Role = "second" // the goal's side of a bidirectional search
	SecondWash Role = "secondWash"
	Good       Role = "good"
	GoodWash   Role = "goodWash"
	Bad        Role = "bad"
	Tray       Role = "tray"
	Tile       Role = "tile"

	G Role = "g" // the moves made
	H Role = "h" // the estimate of the moves left
	F Role = "f" // their sum
	// These two are Ink and Muted, but the window gives each g, h and f in the text its own colour. See Runs.
	InkTerms   Role = "inkTerms"
	MutedTerms Role = "mutedTerms"
)

// Palette is the light or the dark set of colours.
type Palette uint8

// The palettes.
const (
	Light Palette = iota
	Dark
)

var colours = map[Role][2]uint32{
	Page:       {0xf3f5f9ff, 0x12161eff},
	Card:       {0xffffffff, 0x1b212cff},
	Well:       {0xf3f5f9ff, 0x242c3aff},
	Raised:     {0xffffffff, 0x2e3749ff},
	Shadow:     {0x1b233333, 0x00000050},
	Dim:        {0x1b233350, 0x000000a0},
	Border:     {0xdae0eaff, 0x343e50ff},
	Hover:      {0x1b233312, 0xffffff16},
	Ink:        {0x1b2333ff, 0xedf0f6ff},
	Muted:      {0x566178ff, 0xa6b0c3ff},
	Faint:      {0xa9b2c3ff, 0x5d6980ff},
	Accent:     {0x2160c9ff, 0x79adffff},
	AccentWash: {0xe1ecfdff, 0x233a5eff},
	OnAccent:   {0xffffffff, 0x0d1626ff},
	Second:     {0xa34f00ff, 0xffb866ff},
	SecondWash: {0xfdebd6ff, 0x47331cff},
	Good:       {0x13743fff, 0x6ad79dff},
	GoodWash:   {0xddf1e4ff, 0x214636ff},
	Bad:        {0xbb2a25ff, 0xff8f88ff},
	Tray:       {0xd9dfe9ff, 0x080b10ff},
	Tile:       {0xffffffff, 0x323c4fff},
	G:          {0x00737fff, 0x5fd4e0ff},
	H:          {0x7038d0ff, 0xc2a5ffff},
	F:          {0xbd146fff, 0xff8cc6ff},
	InkTerms:   {0x1b2333ff, 0xedf0f6ff},
	MutedTerms: {0x566178ff, 0xa6b0c3ff},
}

// Color returns a role's colour.
func (p Palette) Color(role Role) color.NRGBA { return unpack(colours[role][p]) }

func unpack(c uint32) color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// Known reports whether r is one of the roles.
func (r Role) Known() bool {
	_, ok := colours[r]
	return ok
}

var series = [...][2]uint32{
	{0xa34f00ff, 0xffb866ff}, {0x8a3fb8ff, 0xcf9bf5ff}, {0x2160c9ff, 0x79adffff}, {0x13743fff, 0x6ad79dff},
	{0x566178ff, 0xa6b0c3ff}, {0xbb2a25ff, 0xff8f88ff}, {0x007c89ff, 0x5fd4e0ff}, {0x7d6b00ff, 0xe3d45cff},
}

// Series returns the colour of one of a chart's lines or bars.
func (p Palette) Series(index int) color.NRGBA { return unpack(series[index%len(series)][p]) }
