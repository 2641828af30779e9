package yield

import (
	"context"
	"syscall/js"
	"time"
)

// A turn is as long as the page's last one, so that work still gets on where drawing is slow.
const shortestTurn, longestTurn = 12 * time.Millisecond, 250 * time.Millisecond

var (
	ends, gaveWay time.Time
	waiting       []chan struct{} // needs no lock, since there is one thread
	// A message comes back as soon as the page has had its turn. A timer would take 4 ms, and a second in a hidden tab.
	messages = js.Global().Get("MessageChannel").New()
)

func init() {
	messages.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		next := waiting[0]
		waiting = waiting[1:]
		close(next)
		return nil
	}))
}

func Now() {
	now := time.Now()
	if now.Before(ends) {
		return
	}
	gaveWay = now
	woken := make(chan struct{})
	waiting = append(waiting, woken)
	messages.Get("port2").Call("postMessage", nil)
	<-woken
	ends = time.Now().Add(min(max(time.Since(gaveWay), shortestTurn), longestTurn))
}

type yielding struct{ context.Context }

func (c yielding) Err() error {
	Now()
	return c.Context.Err()
}

func Context(ctx context.Context) context.Context { return yielding{ctx} }
