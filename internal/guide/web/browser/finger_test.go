package browser

import (
	"bytes"
	"fmt"
	"image/png"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/winner/winner/internal/testkit"
)

// These tests press again and again at one spot of the window, as a finger does.

const oneToTwenty = "?row=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20"

// concludes waits until the last characters in a box of words are in view.
func (b *tab) concludes(selector string) {
	b.Helper()
	b.holds(fmt.Sprintf(`((words) => {
		const range = new Range();
		range.selectNodeContents(words);
		const {right, top, bottom} = [...range.getClientRects()].at(-1);
		return [top + 2, bottom - 2].every((y) => words.contains(document.elementFromPoint(right - 2, y)));
	})($(%q))`, selector))
}

// stays returns a check that an element is still where it is now, but for the rounding of a scroll.
func (b *tab) stays(selector string) func() {
	edges := fmt.Sprintf(`["left", "top", "right", "bottom"].map((edge) => box($(%q))[edge])`, selector)
	before := b.eval(edges)
	return func() {
		b.Helper()
		b.is(fmt.Sprintf("%s.map((at, k) => at - [%s][k]).filter((shift) => Math.abs(shift) > 1.5)", edges, before), "")
	}
}

func nothingMovesUnderTheFinger(b *tab) {
	b.visit(oneToTwenty)
	for _, section := range []string{"#table", "#calls", "#fusion"} {
		forward, words := section+" [data-do=forward]", section+" .says:not(.room)"
		b.tap(`nav [href="` + section + `"]`)
		b.sees(forward)
		press, isStill := b.spot(forward), b.stays(forward)
		for step := 2; step <= 4; step++ {
			press()
			b.reads(section+" .count", fmt.Sprintf("Step %d ", step))
			isStill()
			b.concludes(words)
		}
		b.slide(section, 1e6) // the last step, which has the most words or the fewest coins
		isStill()
		b.concludes(words)
	}

	b.eval("scrollTo(0, 0)") // so that the button is found at the foot of the window
	press, isStill := b.spot("#take-left"), b.stays("#take-left")
	for move := 2; move <= 20; move += 2 {
		press()
		b.reads("#board", fmt.Sprint("move ", move))
		isStill()
		b.concludes("#game-says")
	}
	b.reads("#review", "cost you")
}

func TestNothingMovesUnderTheFinger(t *testing.T) {
	testkit.Slow(t)
	onEachScreen(t, nothingMovesUnderTheFinger, smallPhone, sideways, phone, desktop)
}

func TestAGuessStaysUnderTheFinger(t *testing.T) {
	testkit.Slow(t)
	b := open(t, false, smallPhone)
	b.visit("")
	b.tap(".guesses :first-child > summary")
	press, isStill := b.spot(".guesses :last-child > summary"), b.stays(".guesses :last-child > summary")
	press()
	b.reads("#guess-second", "Not this time")
	isStill()
}

// A shadow that covers the tag is nothing that the page can be asked about, so this looks at the pixels.
func TestTheTagOnTheFirstLineIsWhole(t *testing.T) {
	testkit.Slow(t)
	b := open(t, false, desktop)
	b.emulate("", "prefers-color-scheme", "light")
	b.visit("?row=3,9,1#table")
	b.slide("#table", 4)
	var x, y float64
	fmt.Sscan(b.eval(`((cell) => [box(cell).x, box(cell).y].join(" "))($("[data-after=R]"))`), &x, &y)
	picture, err := png.Decode(bytes.NewReader(run(b, chromedp.CaptureScreenshot())))
	b.must(err)
	for side, at := range map[string][2]float64{"top": {x + 5, y - 2}, "left": {x - 1.5, y + 4}} {
		pixel := picture.At(int(at[0]), int(at[1]))
		if _, _, blue, _ := pixel.RGBA(); blue > 0x8000 { // the tag is brown, and the card white
			t.Errorf("its %s is %v", side, pixel)
		}
	}
}
