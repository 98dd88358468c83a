// These tests drive the guide in Chromium, as winner serve gives it and as the static site.
package browser

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/winner/winner/internal/guide/web"
	"github.com/winner/winner/internal/guide/web/site"
	"github.com/winner/winner/internal/testkit"
)

// One browser and one copy of the site serve all the tests. TestMain puts them away.
var (
	shared struct {
		browser context.Context
		siteDir string
	}
	cleanups []func()
)

func TestMain(m *testing.M) {
	m.Run()
	for _, cleanup := range cleanups {
		cleanup()
	}
}

// classroom is a name for the tests' server that the browser does not trust, as it does localhost.
const classroom = "classroom.test"

func browser(t *testing.T) context.Context {
	path := testkit.Tool(t, "chromium", "chromium-browser", "google-chrome")
	if shared.browser == nil {
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
			chromedp.Flag("host-resolver-rules", "MAP "+classroom+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
			chromedp.Flag("no-proxy-server", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
		ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, stopFirstTab := chromedp.NewContext(ctx)
		cleanups = append(cleanups, stopFirstTab, stopBrowser)
		if err := chromedp.Do(ctx); err != nil {
			t.Fatal(err)
		}
		shared.browser = ctx
	}
	return shared.browser
}

func siteDir(t *testing.T) string {
	if shared.siteDir == "" {
		dir, err := os.MkdirTemp("", "site")
		if err == nil {
			cleanups = append(cleanups, func() { os.RemoveAll(dir) })
			err = site.Write(t.Context(), dir)
		}
		if err != nil {
			t.Fatal(err)
		}
		shared.siteDir = dir
	}
	return shared.siteDir
}

// A host serves the guide. A test can hold up or cut off what the page needs in order to
// solve a row: the server's routes, or the static site's WebAssembly.
type host struct {
	url  string
	gate sync.RWMutex // locked while replies are held up
	down atomic.Bool
}

func newHost(t *testing.T, static bool) *host {
	h, guide, path := &host{}, web.Handler(false), "/"
	if static {
		path = "/class/week-7/"
		guide = plainHost(t, path)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		solves := r.Method == http.MethodPost || isWasm(r)
		if h.down.Load() && (solves || strings.HasSuffix(r.URL.Path, "wasm_exec.js")) {
			panic(http.ErrAbortHandler)
		}
		if solves {
			h.gate.RLock()
			defer h.gate.RUnlock()
		}
		guide.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	h.url = server.URL + path
	return h
}

func isWasm(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, ".wasm") }

// plainHost serves the site's files under a path, and fails the test on a request for anything else.
func plainHost(t *testing.T, path string) http.Handler {
	files := http.StripPrefix(path, http.FileServer(http.Dir(siteDir(t))))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet || !strings.HasPrefix(r.URL.Path, path) {
			t.Errorf("the static site asked for %s %s", r.Method, r.URL)
		}
		if isWasm(r) {
			w.Header().Set("Content-Type", "application/octet-stream") // as a host that does not know the type
		}
		files.ServeHTTP(w, r)
	})
}

// holdUp keeps replies waiting until release is called, or the test ends.
func (h *host) holdUp(t *testing.T) (release func()) {
	h.gate.Lock()
	release = sync.OnceFunc(h.gate.Unlock)
	t.Cleanup(release)
	return release
}
