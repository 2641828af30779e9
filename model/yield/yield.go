//go:build !js

// Package yield lets slow work share a browser's one thread with the page. Elsewhere it compiles to nothing.
package yield

import "context"

// Now lets the page and any other work run, if the caller has had its turn.
func Now() {}

// Context returns a context that yields whenever it is asked for its error, so that work which can be stopped yields too.
func Context(ctx context.Context) context.Context { return ctx }
