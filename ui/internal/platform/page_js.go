package platform

import (
	"strings"
	"syscall/js"
)

var window = js.Global()

func address() (site, fragment string) {
	site, fragment, _ = strings.Cut(window.Get("location").Get("href").String(), "#")
	return site, fragment
}

func Link() string {
	_, fragment := address()
	return fragment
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
