package platform

import (
	"strings"
	"syscall/js"
)

const (
	Memory         = 256 << 20 // a tab never gives memory back, and a school's laptop has little
	HasLargeTables = false
	Downloads      = "/downloads"
)

var window = js.Global()

var Picker = func(picked func(path string)) {
	var answer js.Func
	answer = js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer.Release()
		go picked(args[0].String())
		return nil
	})
	window.Get("files").Call("pick", answer)
}

func Started() { window.Call("dispatchEvent", window.Get("Event").New("slidewise-shown")) }

func Keyboard() string {
	if strings.Contains(window.Get("navigator").Get("userAgent").String(), "Mac OS") {
		return "darwin"
	}
	return "linux"
}

func address() (site, fragment string) {
	site, fragment, _ = strings.Cut(window.Get("location").Get("href").String(), "#")
	return site, fragment
}

func Link() string {
	_, fragment := address()
	return fragment
}

func SetLink(fragment string) {
	window.Get("history").Call("replaceState", nil, "", strings.TrimSuffix(Site()+"#"+fragment, "#"))
}

func OnLink(follow func(fragment string)) {
	window.Call("addEventListener", "hashchange", js.FuncOf(func(js.Value, []js.Value) any {
		go follow(Link())
		return nil
	}))
}

func Site() string {
	site, _ := address()
	return site
}
