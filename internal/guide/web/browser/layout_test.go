package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/testkit"
)

// row returns n random numbers from least up to least + spread, as a link has them.
func row(n int, least, spread int64) string {
	nums := testkit.RandomRow(uint64(n), n)
	for i, v := range nums {
		nums[i] = least + v*999983%spread
	}
	return problem.Join(nums, ",")
}

func eightDigits(n int) string { return row(n, 1e7, 9e7) }

var hardRows = []string{row(8, 1, 20), eightDigits(20), row(100, 1, 99), row(9, 1e12, 9e12)}

func TestAStepShowsItsSentenceAndWhatChanged(t *testing.T) {
	testkit.Slow(t)
	onEachScreen(t, func(b *tab) {
		rows := hardRows
		if b.screen != phone {
			rows = rows[1:2]
		}
		for _, nums := range rows {
			b.visit("?row=" + nums)
			for section, changed := range map[string][]string{
				"#calls":  {"#tree-says", ".call.current"},
				"#table":  {"#table-says", ".cell.current, [data-after]"},
				"#fusion": {"#fusion-says", "#blocks .active"},
			} {
				var steps int
				fmt.Sscan(b.eval("$('"+section+" input').max"), &steps)
				for _, step := range []int{steps / 3, steps - 2} {
					b.slide(section, step)
					b.eval("scrollTo(0, 0)") // so that the tap finds the button at the foot of the window
					b.tap(section + " [data-do=forward]")
					b.reads(section+" .count", fmt.Sprintf("Step %d ", step+2))
					b.sees(append(changed, section+" [data-do=forward]")...)
					b.concludes(changed[0])
				}
			}
			b.holds(`all(".cell").every((cell) => cell.scrollWidth <= cell.clientWidth)`)
			b.eval("scrollTo(0, 0)")
			b.tap("#hint")
			b.sees("#game-says", ".takes button")
			b.reads("#game-says", "Hint: ")
			b.concludes("#game-says")
		}
	}, phone, desktop, smallPhone)
}

func TestCoinsKeepTheirPlaces(t *testing.T) {
	testkit.Slow(t)
	onEachScreen(t, func(b *tab) {
		const places = `all("#board .coin").map((c) => [box(c).x - box($("#board")).x, box(c).y - box($("#board")).y])`
		b.visit("?row=8,15,3,7,1200,1,9,4,22,6,13,5")
		before := b.eval(places)
		for move := 2; move <= 12; move += 2 {
			b.tap("#take-left")
			b.reads("#board", fmt.Sprint("move ", move))
			b.is(places, before)
		}
	}, phone)
}

// texts lists the text nodes that are shown.
const texts = `all("body *").filter((e) => e.checkVisibility() && !e.closest(".unseen, .room"))
	.flatMap((e) => [...e.childNodes]).filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())`

func TestAPhoneCanReadAndTapEverything(t *testing.T) {
	testkit.Slow(t)
	onEachScreen(t, func(b *tab) {
		for _, address := range []string{"", "?row=" + row(9, 1e17, 9e12), "?row=" + row(100, 1, 99)} {
			b.visit(address)
			b.eval(`all("details:not([name])").forEach((fold) => (fold.open = true))`)
			b.holds("document.documentElement.scrollWidth <= innerWidth")
			b.is(`all("a, button, summary, textarea, select, #own-row, fieldset label, [type=range]")
				.filter((e) => e.checkVisibility() && box(e).height < 44).map((e) => e.outerHTML)`, "")
			b.is(texts+`.filter(({parentElement: e}) =>
				parseFloat(getComputedStyle(e).fontSize) * (e.getCTM?.().a ?? 1) < 12).map((node) => node.data)`, "")
			b.is(texts+`.flatMap((node) => [...node.data.matchAll(/\d{2,}/g)].filter(({0: digits, index}) => {
				const range = new Range();
				range.setStart(node, index);
				range.setEnd(node, index + digits.length);
				return range.getClientRects().length > 1;
			}).map(([digits]) => digits))`, "")
		}
	}, phone)
}

func TestTheAxesOfAScrolledTableDoNotCollide(t *testing.T) {
	testkit.Slow(t)
	onEachScreen(t, func(b *tab) {
		b.visit("?row=" + eightDigits(20) + "#table")
		b.slide("#table", 100)
		b.holds("$('#grid-frame').scrollLeft > 0 && $('#grid-frame').scrollTop > 0")
		// The corner is where the axes cross, and must hide both.
		b.sees("#grid thead td")
		b.holds(`!getComputedStyle($("#grid thead td")).backgroundColor.startsWith("rgba")`)
		b.holds(`Math.abs(box($("#grid thead td")).x - box($("[scope=row]")).x) < 1`)
		b.holds(`Math.abs(box($("#grid thead td")).y - box($("#grid [scope=col]")).y) < 1`)
	}, phone)
}

func TestPaperGetsTheFinishedLesson(t *testing.T) {
	testkit.Slow(t)
	onEachScreen(t, func(b *tab) {
		for _, nums := range hardRows[:2] {
			b.visit("?row=" + nums)
			b.emulate("print", "prefers-color-scheme", "dark")
			b.eval("dispatchEvent(new Event('beforeprint'))")
			n := strings.Count(nums, ",") + 1
			b.is(`all(".cell").filter((cell) => cell.innerText && box(cell).right <= innerWidth).length`,
				fmt.Sprint(n*(n+1)/2))
			b.reads("#fusion-list", "just as the table has it")
			b.is(`all("button, nav").filter((e) => e.checkVisibility()).length`, "0")
			b.is("getComputedStyle(document.body).backgroundColor", "rgb(255, 255, 255)")
			b.holds("document.documentElement.scrollWidth <= innerWidth")
			b.eval("dispatchEvent(new Event('afterprint'))")
			b.emulate("", "prefers-color-scheme", "light")
			b.reads("#table .count", "Step 1 ")
		}
	}, screen{"A4", 680, 1000})
}
