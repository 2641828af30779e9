package tab

import (
	"syscall/js"

	"fyne.io/fyne/v2"
)

// takeInput hears the user before Fyne does, and passes each event on only when the last has been dealt with.
// Left alone, Fyne handles keys beside the window's goroutine and not on it,
// and gives a click that had to wait for a frame to whatever the pointer has moved to since.
func (p *page) takeInput() {
	const mostWaiting, beforeFyne = 4096, true
	waiting := make(chan func(), mostWaiting)
	go func() {
		for pass := range waiting {
			pass()
		}
	}()
	listen := func(kind string, hear func(event js.Value) (pass func())) {
		window.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
			if event := args[0]; !event.Get("isPassedOn").Truthy() {
				event.Call("stopPropagation")
				select {
				case waiting <- hear(event):
				default: // a listener may not wait
				}
			}
			return nil
		}), beforeFyne)
	}
	for _, kind := range []string{"mousemove", "mousedown", "mouseup", "wheel"} {
		listen(kind, func(event js.Value) func() { return func() { passOn(event) } })
	}
	for kind, hear := range map[string]func(js.Value) func(){"keydown": p.keyDown, "keyup": p.keyUp, "paste": p.paste} {
		listen(kind, func(event js.Value) func() {
			act := hear(event)
			return func() { fyne.DoAndWait(act) }
		})
	}
}

// passOn gives Fyne a copy of a pointer's event.
func passOn(event js.Value) {
	kind, fields := event.Get("type").String(), map[string]any{}
	for _, name := range []string{"clientX", "clientY", "button", "deltaX", "deltaY"} {
		fields[name] = event.Get(name)
	}
	copied := window.Get("WheelEvent").New(kind, fields) // which is a MouseEvent too
	copied.Set("isPassedOn", true)
	window.Get("document").Call("dispatchEvent", copied)
	if kind == "mousedown" || kind == "mouseup" {
		fyne.DoAndWait(func() {}) // Fyne has queued the click, and this queues behind it
	}
}
