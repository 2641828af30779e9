package tab

import (
	"syscall/js"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"slidewise/ui/internal/widgets"
)

var window = js.Global()

type app struct {
	fyne.App
	page *page
}

func Adapt(plain fyne.App) fyne.App { return &app{App: plain} }

// NewWindow gives the first window the whole tab, and lays any other over it.
func (a *app) NewWindow(title string) fyne.Window {
	if a.page != nil {
		return &card{Window: a.page, page: a.page, title: title}
	}
	a.page = &page{Window: a.App.NewWindow(title), clipboard: clipboard{Clipboard: a.App.Clipboard()}}
	a.page.takeInput()
	return a.page
}

func (a *app) Clipboard() fyne.Clipboard { return &a.page.clipboard }

// clipboard knows what is being pasted by key. To read it at any other time, the browser asks the user's leave.
type clipboard struct {
	fyne.Clipboard
	pasted *string
}

func (c *clipboard) Content() string {
	if c.pasted != nil {
		return *c.pasted
	}
	return c.Clipboard.Content()
}

// page is the window that fills the tab.
type page struct {
	fyne.Window
	clipboard clipboard
	card      *card // nil unless one is open
}

// Resize does nothing, since the tab sets the size.
func (*page) Resize(fyne.Size) {}

// SetFullScreen may be refused, as for a link that nobody has clicked in. The stage then fills only the tab.
func (*page) SetFullScreen(on bool) { window.Call("setFullScreen", on) }

func (*page) SetOnDropped(dropped func(fyne.Position, []fyne.URI)) {
	window.Get("files").Set("onDrop", js.FuncOf(func(_ js.Value, paths []js.Value) any {
		var uris []fyne.URI
		for _, path := range paths {
			uris = append(uris, storage.NewFileURI(path.String()))
		}
		fyne.Do(func() { dropped(fyne.Position{}, uris) })
		return nil
	}))
}

// card is a second window, shown as a sheet. Fyne's own would take the title and the keys of the first for good.
type card struct {
	fyne.Window
	page     *page
	title    string
	size     fyne.Size
	content  fyne.CanvasObject
	sheet    *widgets.Sheet
	typedKey func(*fyne.KeyEvent)
	closed   func()
}

func (c *card) Title() string                        { return c.title }
func (c *card) SetTitle(string)                      {}
func (c *card) SetContent(content fyne.CanvasObject) { c.content = content }
func (c *card) SetOnClosed(closed func())            { c.closed = closed }
func (c *card) Resize(size fyne.Size)                { c.size = size }
func (c *card) Canvas() fyne.Canvas                  { return cardCanvas{c.page.Canvas(), c} }
func (c *card) Close()                               { c.sheet.Hide() }

func (c *card) Show() {
	canvas := c.page.Canvas()
	pageKeys := canvas.OnTypedKey()
	canvas.SetOnTypedKey(c.typedKey)
	c.page.card = c
	c.sheet = widgets.ShowSheet(canvas, c.title, c.size, c.content, func() {
		canvas.SetOnTypedKey(pageKeys)
		c.page.card = nil
		c.closed()
	})
}

type cardCanvas struct {
	fyne.Canvas
	card *card
}

func (c cardCanvas) SetOnTypedKey(typed func(*fyne.KeyEvent)) { c.card.typedKey = typed }
