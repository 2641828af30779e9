package yield

import (
	"context"
	"syscall/js"
	"time"
)

// turn is shorter than a frame.
const turn = 12 * time.Millisecond

var (
	began   time.Time
	waiting []chan struct{} // needs no lock, since there is one thread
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
	if time.Since(began) < turn {
		return
	}
	woken := make(chan struct{})
	waiting = append(waiting, woken)
	messages.Get("port2").Call("postMessage", nil)
	<-woken
	began = time.Now()
}

type yielding struct{ context.Context }

func (c yielding) Err() error {
	Now()
	return c.Context.Err()
}

func Context(ctx context.Context) context.Context { return yielding{ctx} }
