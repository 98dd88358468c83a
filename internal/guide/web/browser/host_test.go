// These tests drive the guide in Chromium, and its main path in Firefox and WebKit too,
// as winner serve gives it and as the static site.
package browser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/winner/winner/internal/guide/web"
	"github.com/winner/winner/internal/guide/web/checking"
	"github.com/winner/winner/internal/guide/web/pyodide"
	"github.com/winner/winner/internal/guide/web/site"
	"github.com/winner/winner/internal/testkit"
)

// cleanups put away what the tests share: the browsers, and one copy of the site.
var cleanups []func()

func TestMain(m *testing.M) {
	m.Run()
	for _, cleanup := range cleanups {
		cleanup()
	}
}

// python is the copy of Pyodide that .ci/install has put there, or nil. No test fetches any other.
var python = sync.OnceValue(func() pyodide.Copy {
	files, _ := pyodide.Read("../../../../.ci/node_modules/pyodide") // needPython tells
	return files
})

func needPython(t *testing.T) {
	if python() == nil {
		testkit.Missing(t, "needs Pyodide "+pyodide.Version+": run npm ci in .ci")
	}
}

// usualOptions never name Pyodide's real CDN.
func usualOptions() web.Options { return web.Options{Pyodide: python(), CDN: "no-pyodide/"} }

var writtenSite string

func siteDir(t *testing.T) string {
	if writtenSite == "" {
		dir, err := os.MkdirTemp("", "site")
		if err == nil {
			cleanups = append(cleanups, func() { os.RemoveAll(dir) })
			err = site.Write(t.Context(), dir, usualOptions())
		}
		if err != nil {
			t.Fatal(err)
		}
		writtenSite = dir
	}
	return writtenSite
}

// A host serves the guide. A test can hold up or cut off what the page needs.
type host struct {
	url     string
	solver  gate // before the server's routes, or the static site's WebAssembly
	script  gate // before one of the page's modules
	down    atomic.Bool
	cutOnce atomic.Bool // failed requests are expected

	expectsRefusal atomic.Bool // of a file that has the wrong hash

	guide atomic.Pointer[http.Handler]
	paths sync.Map // of all the requests so far
}

// serve has the server go on with other options.
func (h *host) serve(options web.Options) { h.guide.Store(new(web.Handler(false, options))) }

// limit has the server give a row so much time, and the second stage next to none.
func (h *host) limit(row time.Duration) {
	options, limits := usualOptions(), checking.DefaultLimits()
	limits.Row.CPU, limits.Second, options.Limits = row, 100*time.Millisecond, &limits
	h.serve(options)
}

// requested returns the paths asked for so far that have this in them.
func (h *host) requested(part string) (paths []string) {
	for path := range h.paths.Range {
		if strings.Contains(path.(string), part) {
			paths = append(paths, path.(string))
		}
	}
	return paths
}

func (h *host) setConnected(up bool) {
	h.cutOnce.Store(true)
	h.down.Store(!up)
}

func newHost(t *testing.T, static bool) *host {
	h, path := &host{}, "/"
	if h.limit(time.Minute); static {
		path = "/class/week-7/"
		h.guide.Store(new(plainHost(t, path)))
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.paths.Store(r.URL.Path, true)
		solves := strings.Contains(r.URL.Path, "/api/") || isWasm(r)
		if h.down.Load() && (solves || strings.HasSuffix(r.URL.Path, "wasm_exec.js")) {
			panic(http.ErrAbortHandler)
		}
		if solves {
			h.solver.pass()
		} else if strings.HasSuffix(r.URL.Path, "/tree.js") {
			h.script.pass()
		}
		(*h.guide.Load()).ServeHTTP(w, r)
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

// A gate is open unless it is held up.
type gate struct{ closed sync.RWMutex }

func (g *gate) pass() {
	g.closed.RLock()
	defer g.closed.RUnlock()
}

// holdUp keeps replies waiting until release is called, or the test ends.
func (g *gate) holdUp(t *testing.T) (release func()) {
	g.closed.Lock()
	release = sync.OnceFunc(g.closed.Unlock)
	t.Cleanup(release)
	return release
}
