package browser

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/winner/winner/internal/testkit"
)

type screen struct {
	name          string
	width, height int64
}

var (
	phone   = screen{"phone", 390, 720}
	desktop = screen{"desktop", 1280, 800}
)

// A tab is the page in a real browser. Anything in its console fails the test.
type tab struct {
	*testing.T
	*host
	screen  screen
	ctx     context.Context
	cutOnce atomic.Bool // the connection has been cut, so failed requests are expected
}

// onBothHosts runs a test against the server and against the static site, on each screen.
// All but the server on the first screen count as slow.
func onBothHosts(t *testing.T, test func(*tab), screens ...screen) {
	for i, s := range screens {
		for _, host := range []string{"serve", "static"} {
			t.Run(host+"/"+s.name, func(t *testing.T) {
				if i > 0 || host == "static" {
					testkit.Slow(t)
				}
				test(open(t, host == "static", s))
			})
		}
	}
}

func open(t *testing.T, static bool, s screen) *tab {
	ctx, stopClock := context.WithTimeout(browser(t), 5*time.Minute)
	ctx, stopTab := chromedp.NewContext(ctx)
	b := &tab{T: t, host: newHost(t, static), ctx: ctx}
	var console sync.WaitGroup
	t.Cleanup(func() { stopTab(); stopClock(); console.Wait() })
	b.resize(s)
	messages := chromedp.Console(ctx)
	console.Go(func() {
		for message, err := range messages {
			if err == nil && !(message.Source == "network" && b.cutOnce.Load()) {
				t.Errorf("in the console: %v", message)
			}
		}
	})
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.Fatal(err)
	}
	return result
}

func (b *tab) resize(s screen) {
	b.Helper()
	b.screen = s
	b.do(chromedp.EmulateViewport(s.width, s.height))
}

// emulate sets the medium, or "" for the screen, and one of its features.
func (b *tab) emulate(medium, feature, value string) {
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: medium, Features: features})
}

func (b *tab) disableScripts() {
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

func (b *tab) setConnected(up bool) {
	b.cutOnce.Store(true)
	b.down.Store(!up)
}

// load opens an address, and does not wait for its row. Its query must differ from
// the last one's, or the browser would only jump within the page.
func (b *tab) load(address string) { b.Helper(); b.do(chromedp.Navigate(b.url + address)) }

// visit opens an address, and waits until the scripts have drawn it.
func (b *tab) visit(address string) {
	b.Helper()
	b.load(address)
	b.holds("history.state?.place !== undefined")
}

// prelude is in scope for every expression. inSight is true of an element that is
// in the window, with no edge of it clipped or covered.
const prelude = `
	const $ = (selector) => document.querySelector(selector);
	const all = (selector) => [...document.querySelectorAll(selector)];
	const box = (element) => element.getBoundingClientRect();
	const inSight = (element) => {
		const {left, right, top, bottom} = box(element), x = (left + right) / 2, y = (top + bottom) / 2;
		return [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]]
			.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
	};`

func (b *tab) try(expression string) (string, error) {
	script := fmt.Sprintf("(() => {%s return String(%s)})()", prelude, expression)
	return chromedp.Run(b.ctx, chromedp.Evaluate[string](script))
}

func (b *tab) eval(expression string) string {
	b.Helper()
	got, err := b.try(expression)
	if err != nil {
		b.Fatalf("%s: %v", expression, err)
	}
	return got
}

// until waits for the value of a JavaScript expression to satisfy ok.
func (b *tab) until(expression, want string, ok func(got, want string) bool) {
	b.Helper()
	deadline := time.Now().Add(90 * time.Second)
	for got, err := b.try(expression); err != nil || !ok(got, want); got, err = b.try(expression) {
		if time.Now().After(deadline) {
			b.Fatalf("%s is %.500q (%v), want %q", expression, got, err, want)
		}
		time.Sleep(25 * time.Millisecond)
	}
}

func (b *tab) is(expression, want string) {
	b.Helper()
	b.until(expression, want, func(got, want string) bool { return got == want })
}

func (b *tab) holds(condition string) { b.Helper(); b.is(condition, "true") }

// reads waits for an element to be shown, somewhere on the page, with this in its text.
func (b *tab) reads(selector, want string) {
	b.Helper()
	b.until(fmt.Sprintf("$(%q).checkVisibility() && $(%[1]q).innerText", selector), want, strings.Contains)
}

// hides waits for elements not to be shown anywhere on the page.
func (b *tab) hides(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.is(fmt.Sprintf("$(%q).checkVisibility()", selector), "false")
	}
}

// sees waits for elements to be in sight all at once, without scrolling.
func (b *tab) sees(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.holds(fmt.Sprintf("all(%q).length > 0 && all(%[1]q).every(inSight)", selector))
	}
}

// tap scrolls no further than it must to reach an element, and clicks in the middle of it.
func (b *tab) tap(selector string) {
	b.Helper()
	// The page may still be moving, so this goes on until the element is twice in the same place.
	reach := fmt.Sprintf("((e) => (e.scrollIntoView({block: 'nearest', inline: 'nearest'}), inSight(e) && "+
		"`${box(e).x + box(e).width / 2} ${box(e).y + box(e).height / 2}`))($(%q))", selector)
	var x, y float64
	last := ""
	b.until(reach, "a place", func(got, _ string) bool {
		_, err := fmt.Sscan(got, &x, &y)
		isStill := err == nil && got == last
		last = got
		return isStill
	})
	b.do(chromedp.MouseClickXY(x, y))
}

// fill types over the text in the field.
func (b *tab) fill(text string) {
	b.Helper()
	b.is("document.readyState", "complete") // until then, a jump to the address's section may take the focus away
	// A page that is not yet painted drops keys.
	for try := 0; try == 0 || try < 10 && b.eval("$('#row').value") != text; try++ {
		b.eval("($('#row').value = '', $('#row').focus())")
		b.do(chromedp.KeyEvent(text))
	}
}

func (b *tab) enter(text string) { b.Helper(); b.fill(text); b.pressEnter() }

// pressEnter sends one event, as a keyboard does. KeyEvent would add a line end even where the page prevents it.
func (b *tab) pressEnter() {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r"})
}

// slide drags the slider of a section's stepper to a step.
func (b *tab) slide(section string, step int) {
	b.Helper()
	b.eval(fmt.Sprintf("((s) => (s.value = %d, s.dispatchEvent(new Event('input'))))($('%s input'))", step, section))
}
