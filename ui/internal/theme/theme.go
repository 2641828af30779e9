// Package theme dresses Fyne in the app's palette and font.
package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"slidewise/resources"
	"slidewise/ui/internal/draw/palette"
)

// Text sizes, before zooming.
const (
	Small   = 14
	Body    = 15
	Large   = 18
	Figure  = 24
	Heading = 27
)

// Shade says which palette to use.
type Shade uint8

// The shades.
const (
	System Shade = iota
	Light
	Dark
)

// Theme is the app's look. Every size is multiplied by Zoom.
type Theme struct {
	Shade Shade
	Zoom  float32
	// OnStage raises the least size of running text, tables and charts.
	OnStage bool
}

// Current returns the theme in use.
func Current() Theme {
	if t, ok := fyne.CurrentApp().Settings().Theme().(Theme); ok {
		return t
	}
	return Theme{Zoom: 1}
}

// Palette returns the colours in use.
func Palette() palette.Palette {
	shade := Current().Shade
	if shade == Dark || shade == System && fyne.CurrentApp().Settings().ThemeVariant() == fynetheme.VariantDark {
		return palette.Dark
	}
	return palette.Light
}

// Color returns a role's colour in the palette in use.
func Color(role palette.Role) color.Color { return Palette().Color(role) }

// Px zooms a length.
func Px(length float32) float32 { return length * Current().Zoom }

// Readable returns a text size, or on the stage the least that a room can read.
func Readable(size float32) float32 {
	if Current().OnStage {
		return max(size, Large)
	}
	return size
}

// Tinted returns an icon in a role's colour.
func Tinted(icon fyne.Resource, role palette.Role) fyne.Resource {
	return fynetheme.NewColoredResource(icon, fyne.ThemeColorName(role))
}

var roles = map[fyne.ThemeColorName]palette.Role{
	fynetheme.ColorNameBackground:          palette.Page,
	fynetheme.ColorNameButton:              palette.Card,
	fynetheme.ColorNameDisabled:            palette.Faint,
	fynetheme.ColorNameError:               palette.Bad,
	fynetheme.ColorNameFocus:               palette.AccentWash,
	fynetheme.ColorNameForeground:          palette.Ink,
	fynetheme.ColorNameForegroundOnPrimary: palette.OnAccent,
	fynetheme.ColorNameHover:               palette.Hover,
	fynetheme.ColorNameHyperlink:           palette.Accent,
	fynetheme.ColorNameInputBackground:     palette.Card,
	fynetheme.ColorNameInputBorder:         palette.Faint,
	fynetheme.ColorNameMenuBackground:      palette.Raised,
	fynetheme.ColorNameOverlayBackground:   palette.Card,
	fynetheme.ColorNamePlaceHolder:         palette.Muted,
	fynetheme.ColorNamePrimary:             palette.Accent,
	fynetheme.ColorNameScrollBar:           palette.Faint,
	fynetheme.ColorNameScrollBarBackground: palette.Well,
	fynetheme.ColorNameSelection:           palette.AccentWash,
	fynetheme.ColorNameSeparator:           palette.Border,
	fynetheme.ColorNameShadow:              palette.Shadow,
	fynetheme.ColorNameSuccess:             palette.Good,
}

// Color answers for Fyne's own names and for the palette's roles.
func (Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if role, ok := roles[name]; ok {
		return Color(role)
	}
	if role := palette.Role(name); role.Known() {
		return Color(role)
	}
	if Palette() == palette.Dark {
		return fynetheme.DefaultTheme().Color(name, fynetheme.VariantDark)
	}
	return fynetheme.DefaultTheme().Color(name, fynetheme.VariantLight)
}

var (
	regular = fyne.NewStaticResource("Inter-Regular.ttf", resources.RegularFont)
	bold    = fyne.NewStaticResource("Inter-SemiBold.ttf", resources.BoldFont)
)

// Font returns Inter, which has the arrows and ticks that Fyne's own font lacks.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol:
		return fynetheme.DefaultTheme().Font(style)
	case style.Bold:
		return bold
	}
	return regular
}

// Icon returns Fyne's icon.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return fynetheme.DefaultTheme().Icon(name) }

var sizes = map[fyne.ThemeSizeName]float32{
	fynetheme.SizeNameText:        Body,
	fynetheme.SizeNameInputRadius: 8,
	fynetheme.SizeNamePopupRadius: 12,
	fynetheme.SizeNameMenuRadius:  8,
}

// Size returns a zoomed size.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size * t.Zoom
	}
	return fynetheme.DefaultTheme().Size(name) * t.Zoom
}
