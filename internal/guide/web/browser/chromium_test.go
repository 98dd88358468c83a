package browser

import (
	"context"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/winner/winner/internal/testkit"
)

// classroom is a name for the tests' server that the browser does not trust, as it does localhost.
const classroom = "classroom.test"

// firstTab keeps one Chromium alive for all the tests.
var firstTab context.Context

func startChromium(t *testing.T) context.Context {
	// The shell is Chromium without its toolbars, which take half of the time.
	path := testkit.Tool(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
	if firstTab == nil {
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
			chromedp.WSURLReadTimeout(patience),
			chromedp.Flag("site-per-process", true), // as in a reader's browser, so that the sandbox has its own
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
			chromedp.Flag("host-resolver-rules", "MAP "+classroom+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
			chromedp.Flag("no-proxy-server", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
		ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, stopFirstTab := chromedp.NewContext(ctx)
		cleanups = append(cleanups, stopFirstTab, stopBrowser)
		if err := chromedp.Do(ctx); err != nil {
			t.Fatal(err)
		}
		firstTab = ctx
	}
	return firstTab
}

// longTimers stops the page's timers of ten seconds or more, so that it never gives up
// on a busy machine. A test ends them by calling timePasses() in the page.
const longTimers = `{
	const {setTimeout, clearTimeout} = window, stopped = new Map();
	window.setTimeout = (then, delay = 0) => {
		const timer = setTimeout(delay < 10000 ? then : () => {}, delay);
		if (delay >= 10000) stopped.set(timer, then);
		return timer;
	};
	window.clearTimeout = (timer) => (stopped.delete(timer), clearTimeout(timer));
	window.timePasses = () => (stopped.forEach((then) => then()), stopped.clear());
}`

// chromium is the driver for one tab of Chromium.
type chromium struct{ ctx context.Context }

// open opens a tab in Chromium. Anything in its console fails the test.
func open(t *testing.T, static bool, s screen) *tab {
	ctx, stopClock := context.WithCancel(startChromium(t))
	if deadline, ok := t.Deadline(); ok {
		time.AfterFunc(time.Until(deadline)-5*time.Second, stopClock) // so that a hang still closes the browser
	}
	ctx, stopTab := chromedp.NewContext(ctx)
	b := &tab{T: t, host: newHost(t, static), driver: chromium{ctx}}
	var console sync.WaitGroup
	t.Cleanup(func() { stopTab(); stopClock(); console.Wait() })
	b.resize(s)
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: longTimers})
	messages := chromedp.Console(ctx)
	console.Go(func() {
		for message, err := range messages {
			if err == nil && !(message.Source == "network" && b.cutOnce.Load()) && !b.expectsRefusal.Load() {
				t.Errorf("in the console: %v", message)
			}
		}
	})
	return b
}

func (c chromium) navigate(url string) error { return chromedp.Do(c.ctx, chromedp.Navigate(url)) }
func (c chromium) click(x, y float64) error  { return chromedp.Do(c.ctx, chromedp.MouseClickXY(x, y)) }

func (c chromium) evaluate(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](expression))
}

func (c chromium) keys(text string) error {
	if text != enter {
		return chromedp.Do(c.ctx, chromedp.KeyEvent(text))
	}
	// One event, as a keyboard sends. KeyEvent would add a line end even where the page prevents it.
	_, err := chromedp.Call(c.ctx, input.DispatchKeyEvent,
		input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r"})
	return err
}

// What follows works only in Chromium.

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.Helper()
	result, err := chromedp.Run(b.driver.(chromium).ctx, action)
	b.must(err)
	return result
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.Helper()
	result, err := chromedp.Call(b.driver.(chromium).ctx, command, params)
	b.must(err)
	return result
}

func (b *tab) resize(s screen) {
	b.Helper()
	b.screen = s
	run(b, chromedp.EmulateViewport(s.width, s.height))
}

// emulate sets the medium, or "" for the screen, and one of its features.
func (b *tab) emulate(medium, feature, value string) {
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: medium, Features: features})
}

// inFront makes this the tab that is shown, since a browser slows the others.
func (b *tab) inFront() { call(b, page.BringToFront, cdp.Empty{}) }

func (b *tab) disableScripts() {
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}
