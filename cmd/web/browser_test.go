//go:build web

package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tab is the site in headless Chromium. It is driven by keys, and read through its title and its storage.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func openTab(t *testing.T, flags ...chromedp.ExecAllocatorOption) tab {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatalf("%v (cmd/test.sh installs what this test needs)", err)
	}
	const patience = 4 * time.Minute // only a test that fails waits this long
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	flags = append(flags, chromedp.ExecPath(path), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("enable-unsafe-swiftshader", true)) // WebGL without a graphics card
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], flags...)...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)

	messages, read := chromedp.Console(ctx), make(chan struct{})
	t.Cleanup(func() { <-read })
	go func() {
		defer close(read)
		for message, err := range messages {
			if err != nil {
				return
			}
			if !strings.Contains(message.Text, "GPU stall due to ReadPixels") { // which drawing in software causes
				t.Errorf("the console says: %v", message)
			}
		}
	}()
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(1280, 720))
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) run(script string) { b.do(chromedp.Evaluate[chromedp.Void](script)) }

// await waits until look returns a text that holds want.
func (b tab) await(want string, look func() string) {
	b.t.Helper()
	for last := ""; ; time.Sleep(100 * time.Millisecond) {
		text := look()
		if strings.Contains(text, want) {
			return
		}
		if b.ctx.Err() != nil {
			b.t.Fatalf("waited for %q, and last saw %q", want, last)
		}
		last = text
	}
}

func (b tab) reads(expression, want string) {
	b.t.Helper()
	b.await(want, func() string {
		text, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](expression)) // it fails until there is something to read
		return text
	})
}

func TestTheSite(t *testing.T) {
	if out, err := exec.Command("../web.sh", "--build").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	var encodes atomic.Bool // some servers send a .gz file for the browser to unpack
	files := http.StripPrefix("/course", http.FileServer(http.Dir("../../.build/web")))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if encodes.Load() && strings.HasSuffix(r.URL.Path, ".gz") {
			w.Header().Set("Content-Encoding", "gzip")
		}
		files.ServeHTTP(w, r)
	}))
	defer server.Close()
	site := server.URL + "/course/"

	t.Run("keeps a student's work", func(t *testing.T) {
		downloads := t.TempDir()
		b := openTab(t)
		if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
			Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads,
		}); err != nil {
			t.Fatal(err)
		}
		b.do(chromedp.Navigate(site + "#view=solution&algo=astar&goal=1,2,3/4,5,6/7,8,0&board=1,2,3/4,0,6/7,5,8"))
		b.reads("document.title", "1 2 3 / 4 x 6 / 7 5 8 · A*")
		b.reads(`"covered: " + cover.checkVisibility()`, "covered: false")
		b.do(chromedp.KeyEvent(kb.ArrowRight))
		b.reads("document.title", "Move 1 of 2: 1 2 3 / 4 5 6 / 7 x 8")
		b.do(chromedp.KeyEvent(kb.End))
		b.reads("document.title", "Move 2 of 2")

		b.do(chromedp.KeyEvent("s", chromedp.KeyModifiers(kb.ModifierCtrl)), chromedp.KeyEvent("mine"+kb.Enter))
		b.await("1 2 3\n4 x 6\n7 5 8", func() string {
			text, _ := os.ReadFile(filepath.Join(downloads, "mine.txt")) // it fails until the file is whole
			return string(text)
		})

		// This board takes minutes at least, so the page goes on only if its search yields.
		b.run(`location.hash = "view=solution&algo=idastar&goal=1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,0` +
			`&board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1"`)
		b.reads("document.title", "x 12 9 13")
		b.run(`location.hash = "exercise=A1-0000"`)
		b.reads("document.title", "Question 1 of 3")
		for _, answer := range "def" {
			b.do(chromedp.KeyEvent(string(answer) + kb.Enter + kb.Enter))
		}
		const stored = `JSON.stringify(JSON.parse(localStorage["slidewise/practice.json"]).topics)`
		b.reads(stored, `{"A":{"passed":1}}`)

		b.reads(`"fragment: [" + location.hash + "]"`, "fragment: []") // or a reload would begin the exercise again

		// The level stays passed after a round with every answer shown, but only if the app finds the first result.
		encodes.Store(true)
		b.do(chromedp.Reload())
		b.reads(`"covered: " + cover.checkVisibility()`, "covered: false")
		b.run(`location.hash = "exercise=A1-0000"`)
		b.reads("document.title", "Question 1 of 3")
		b.do(chromedp.KeyEvent(strings.Repeat(kb.PageDown, 6)))
		b.reads(stored, `{"A":{"passed":1,"missed":1}}`)
	})

	t.Run("says that it needs WebGL", func(t *testing.T) {
		b := openTab(t, chromedp.Flag("disable-3d-apis", true))
		b.do(chromedp.Navigate(site))
		b.reads("document.body.innerText", "Slidewise draws with WebGL")
	})
}
