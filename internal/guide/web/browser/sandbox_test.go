package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/winner/winner/internal/guide/web"
	"github.com/winner/winner/internal/testkit"
)

// These tests are of code that misbehaves, and of what the page cannot get.

// Each try is at the test's own server. Those that wait for a reply have been sent by the time that the last has failed.
const reachingOut = `function predictTheWinner(nums) {
  const url = %q, worked = [];
  const tries = {
    page: () => parent.document, storage: () => localStorage.length, database: () => indexedDB.open("x"),
    socket: () => void new WebSocket(url.replace("http", "ws") + "socket"), fetch: () => void fetch(url + "fetch").catch(() => {}),
    module: () => void import(url + "module").catch(() => {}), script: () => (importScripts(url + "script"), true),
    request: () => { const r = new XMLHttpRequest(); r.open("GET", url + "request", false); r.send(); return true; },
  };
  for (const [name, attempt] of Object.entries(tries)) try { if (attempt() !== undefined) worked.push(name); } catch {}
  for (const until = Date.now() + 200; Date.now() < until; );
  console.log("origin", origin, "reached", worked);
  return true;
}`

func theCodeReachesNothing(b *tab) {
	b.visit("#check")
	b.paste("javascript", fmt.Sprintf(reachingOut, b.url+"reached-by-"))
	b.pressCheck("#run-row", "is right on")
	b.says("origin null reached []")
	if reached := b.requested("reached-by-"); reached != nil {
		b.Errorf("it has asked for %q", reached)
	}
}

func TestTheCodeReachesNothing(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, theCodeReachesNothing, desktop)
}

// Opened with the site's own origin, as a static host allows, the sandbox must take no script.
func TestTheSandboxRunsNothingOutsideAFrameOfItsOwn(t *testing.T) {
	testkit.Slow(t)
	b := open(t, true, desktop)
	b.load("static/sandbox/frame.html")
	b.eval(`(addEventListener("message", () => (window.heard = true)), postMessage({script: "window.ran = true"}))`)
	b.is("[window.heard, window.ran]", "true,")
}

// theBrowsersLimits has recursion that is too deep for a browser, by a fault and by none.
func theBrowsersLimits(b *tab) {
	b.visit("?limits#check")
	b.check("javascript", "const f = (n) => f(n + 1) + 1;\nconst predictTheWinner = () => f(0) > 0;", "crashes")
	b.check("python", "@cache\ndef f(n):\n    return f(n + 1)\ndef predictTheWinner(a):\n    return f(0)", "crashes")
	b.says("RecursionError")

	const deep = `def maximumAmount(a):
    @%s
    def total(i):
        return 0 if i == %d else %s
    return total(0) + sum(a) // 2`
	b.eval("$('#own-row').value = '7 '.repeat(1000)")
	b.paste("python", fmt.Sprintf(deep, "cache", 1000, "total(i + 1)"))
	b.pressCheck("#run-row", "is right on")
	b.paste("python", fmt.Sprintf(deep, "cache", 9000, "max(total(i + 1) for _ in 'x')"))
	b.pressCheck("#run-row", "could not be checked")
	b.says("deeper than this browser allows")
}

func TestUnrulyCodeGetsAVerdictAndTheNextCheckWorks(t *testing.T) {
	testkit.Slow(t)
	b := openWorkshop(t, desktop)
	theBrowsersLimits(b)
	const slow, crash = "is too slow", "crashes"
	for _, c := range []struct{ language, body, headline, says string }{
		{"javascript", "console.log('before'); for (;;);", slow, "before"},
		{"javascript", "for (;;) console.log('again');", slow, "again"},
		{"javascript", "for (const all = []; ; ) all.push(a);", crash, "past ten million"},
		{"javascript", "return new Float64Array(1e9);", crash, "over 1024 MiB"},
		{"javascript", "process.exit(3);", crash, "exit status 3"},
		{"javascript", "require('os');", "could not be checked", "Node's module os"},
		{"python", "while True:\n        try: print('again')\n        except BaseException: pass", slow, "again"},
		{"python", "return bytearray(2**30 + 1)", crash, "over 1024 MiB"},
		{"python", "raise ValueError('<img src=x>')", crash, "solution.py:2: ValueError: <img src=x>"},
		{"python", "import builtins; builtins.max = builtins.len = None; os.close(1); os._exit(0)", crash, "ended before"},
		{"python", "threading = __import__('threading'); threading.Thread().start()", "could not be checked", "threads"},
	} {
		b.limit(map[bool]time.Duration{true: 500 * time.Millisecond, false: 30 * time.Second}[c.headline == slow])
		code := map[string]string{"javascript": "function predictTheWinner(a) { %s }", "python": "def predictTheWinner(a):\n    %s"}
		b.check(c.language, fmt.Sprintf(code[c.language], c.body), c.headline)
		b.says(c.says)
	}
	b.check("javascript", rightJavaScript, "passes all")
	b.check("python", strings.Replace(plusForMinus, "+ dp", "- dp", 1), "passes all")
}

func TestStopAndALostSandbox(t *testing.T) {
	testkit.Slow(t)
	b := openWorkshop(t, desktop)
	b.limit(time.Hour)
	const endless = "function predictTheWinner(a) { while (a.length > 2); return true; }"
	b.paste("javascript", endless)
	b.tap("#run-check")
	b.reads("#progress", "Checking")
	b.is("($('#stop').click(), $('#progress').textContent + $('#stop').ariaDisabled)", "Stopped.true")
	b.check("javascript", rightJavaScript, "passes all")

	// This stands for a browser that has ended the frame for want of memory.
	b.eval("$('iframe').remove()")
	b.check("javascript", rightJavaScript, "passes all")
}

func TestACheckerThatCannotBeHadIsNamedAndTriedAgain(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		b.visit("#check")
		b.setConnected(false)
		b.check("javascript", rightJavaScript, "Check your connection")
		b.isIdle()
		b.setConnected(true)
		b.pressCheck("#run-row", "is right on")
	}, phone)
}

func TestPyodideFromElsewhere(t *testing.T) {
	testkit.Slow(t)
	b := openWorkshop(t, phone)
	var state atomic.Value
	cdn := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		switch content := python()[path.Base(r.URL.Path)]; state.Load() {
		case nil:
			t.Error("Pyodide was fetched before it was needed")
		case "down":
			http.NotFound(w, r)
		case "changed":
			w.Write(append([]byte{' '}, content[1:]...))
		default:
			w.Write(content)
		}
	}))
	defer cdn.Close()
	b.serve(web.Options{CDN: cdn.URL + "/npm/"})
	b.url = strings.Replace(b.url, "127.0.0.1", classroom, 1) // over plain HTTP, a script cannot work out a hash
	b.cutOnce.Store(true)
	b.expectsRefusal.Store(true)
	b.visit("?cdn#check")
	b.reads("#about-python", "up to 13 MB from "+strings.TrimPrefix(cdn.URL, "http://"))
	b.check("javascript", "", "no function")
	for _, c := range [][2]string{{"down", "could not be downloaded"}, {"changed", "not the one expected"}, {"sound", "no function"}} {
		state.Store(c[0])
		b.check("python", "", c[1])
	}
}
