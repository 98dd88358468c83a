package browser

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/winner/winner/internal/testkit"
)

type screen struct {
	name          string
	width, height int64
}

var (
	smallPhone = screen{"small phone", 320, 568}
	sideways   = screen{"sideways", 568, 320}
	phone      = screen{"phone", 390, 720}
	desktop    = screen{"desktop", 1280, 800}
)

// patience is how long a test waits for what ought to happen. Only a failure takes that long.
const patience = 90 * time.Second

// A driver is what every browser can be made to do.
type driver interface {
	navigate(url string) error
	evaluate(expression string) (string, error)
	click(x, y float64) error
	keys(text string) error // to whatever has the focus
}

const enter = "\r" // the key

// A tab is the page in a real browser.
type tab struct {
	*testing.T
	*host
	driver driver
	screen screen
}

// onEachScreen runs a test of layout, which is the same on both hosts. All but the first screen count as slow.
func onEachScreen(t *testing.T, test func(*tab), screens ...screen) {
	for i, s := range screens {
		t.Run(s.name, func(t *testing.T) {
			if i > 0 {
				testkit.Slow(t)
			}
			test(open(t, false, s))
		})
	}
}

// onBothHosts is onEachScreen, and a slow run against the static site on the first screen.
func onBothHosts(t *testing.T, test func(*tab), screens ...screen) {
	onEachScreen(t, test, screens...)
	t.Run("static", func(t *testing.T) {
		testkit.Slow(t)
		test(open(t, true, screens[0]))
	})
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// load opens an address, and does not wait for its row. Its query must differ from
// the last one's, or the browser would only jump within the page.
func (b *tab) load(address string) { b.Helper(); b.must(b.driver.navigate(b.url + address)) }

// visit opens an address, and waits until the scripts have drawn it.
func (b *tab) visit(address string) {
	b.Helper()
	b.load(address)
	b.holds("location.href.startsWith(" + literal(b.url) + ")") // Firefox may not wait for an address with a section
	b.holds("history.state?.place !== undefined && !$('#notice.waiting')")
}

// reload loads the page again, and waits until it is a new one.
func (b *tab) reload() {
	b.Helper()
	b.eval("(document.body.dataset.old = true, setTimeout(() => location.reload()))")
	b.holds("!document.body.dataset.old && document.documentElement.matches('.live')")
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
	return b.driver.evaluate(fmt.Sprintf("(() => {%s return String(%s)})()", prelude, expression))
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
	deadline := time.Now().Add(patience)
	for got, err := b.try(expression); err != nil || !ok(got, want); got, err = b.try(expression) {
		if time.Now().After(deadline) {
			b.Fatalf("%s is %.500q (%v), want %q", expression, got, err, want)
		}
		time.Sleep(10 * time.Millisecond)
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
	b.is(fmt.Sprintf("%q.split(';').filter((s) => $(s).checkVisibility())", strings.Join(selectors, ";")), "")
}

// sees waits for elements to be in sight all at once, without scrolling.
func (b *tab) sees(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.holds(fmt.Sprintf("all(%q).length > 0 && all(%[1]q).every(inSight)", selector))
	}
}

func (b *tab) tap(selector string) { b.Helper(); b.spot(selector)() }

// spot scrolls no further than it must to reach an element, and returns a function that clicks where it then is.
func (b *tab) spot(selector string) (press func()) {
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
	return func() { b.Helper(); b.must(b.driver.click(x, y)) }
}

// fill types over the text in the field.
func (b *tab) fill(text string) {
	b.Helper()
	b.is("document.readyState", "complete") // until then, a jump to the address's section may take the focus away
	// A page that is not yet painted drops keys.
	for try := 0; try == 0 || try < 10 && b.eval("$('#row').value") != text; try++ {
		b.eval("($('#row').value = '', $('#row').focus())")
		b.press(text)
	}
}

func (b *tab) press(keys string) { b.Helper(); b.must(b.driver.keys(keys)) }
func (b *tab) enter(text string) { b.Helper(); b.fill(text); b.press(enter) }

// slide drags the slider of a section's stepper to a step.
func (b *tab) slide(section string, step int) {
	b.Helper()
	b.eval(fmt.Sprintf("((s) => (s.value = %d, s.dispatchEvent(new Event('input'))))($('%s input'))", step, section))
}
