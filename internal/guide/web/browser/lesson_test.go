package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/winner/winner/internal/testkit"
)

var spoilers = []string{"#verdict", "#coins", "#notes", "#guess-first", "#insight", "#calls", "#table", "#code"}

func theReaderThinksFirst(b *tab) {
	release := b.solver.holdUp(b.T) // the first screen needs no solver
	b.visit("")
	b.reads("#plain-coins", "6\n2\n4\n12\n7")
	b.hides(spoilers...)
	b.is(`all("main section").filter((s) => s.checkVisibility()).map((s) => s.id).join(" ")`,
		"problem answer play think exercise hints check solution glossary")
	release()

	b.tap(".guesses details:last-child summary")
	b.reads("#guess-second", "Not this time")
	b.hides(spoilers...)
	b.tap("#reveal summary")
	b.reads("#verdict", "wins, 17 to 14")
	b.hides("#insight", "#code")
	b.tap("#solution-gate > summary")
	b.reads("#insight", "Track the difference")

	b.tap("#others a")
	b.reads("#plain-coins", "3\n6\n4\n0\n2")
	b.hides(append(spoilers, "#guess-second")...)
	b.tap(`nav [href="#code"]`)
	b.sees("#code h2")
}

func TestTheReaderThinksFirst(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, theReaderThinksFirst, phone)
}

func TestALecturersLinkHidesTheAnswer(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		b.visit("?row=3,9,1,2,8")
		b.sees("#verdict")
		b.reads("#code", "predictTheWinner")
		b.tap("#hide")
		b.is("location.search", "?row=3,9,1,2,8&hide=1")
		b.hides(spoilers...)
		b.visit("?row=3,9,1&hide=1")
		b.reads("#plain-coins", "3\n9\n1")
		b.hides(spoilers...)
	}, phone)
}

func stepping(b *tab) {
	b.visit("")
	b.enter("nums = [3, 9, 1, 2]")
	b.reads("#verdict", "wins, 11 to 4")
	b.is("location.search", "?row=3,9,1,2")

	b.is(`all(".repeat").map((call) => call.textContent)`, "1..2saves 2")
	b.tap("#calls [data-do=forward]")
	b.reads("#tree-says", "Call 2 asks for dp[1][3]")
	b.tap(".repeat rect")
	b.reads("#tree-says", "The memo already has dp[1][2] = 8")
	b.is(`$(".call.current").textContent + " " + $(".original").textContent`, "1..28saves 2 1..28")

	b.tap("#table [data-do=forward]")
	b.tap("#table [data-do=forward]")
	b.reads("#table-says", "Right is better, so dp[2][3] = 1.")
	b.is(`["L", "R"].map((end) => Object.values($("[data-after=" + end + "]").dataset))`, "3,3,L,2,2,R")
	b.tap("#table [data-do=back]")
	b.reads("#table .count", "Step 2 of 10")
	b.tap(`[data-i="0"][data-j="2"]`)
	b.reads("#table-says", "dp[0][2] = −5")
	b.tap("#table [data-do=run]")
	b.reads("#table-says", "The whole row is dp[0][3] = 7")
	b.tap(".cell.current")
	b.press(kb.ArrowDown)
	b.holds(`document.activeElement.matches('.current[data-i="1"][data-j="3"]')`)

	b.reads("#fusion-says", "3 − 9 + 1 = −5")
	b.tap("#fusion [data-do=forward]")
	b.reads("#fusion-says", "takes 2 from the right")
	b.reads("[data-work=memo]", "13 calls")
}

func TestStepping(t *testing.T) { onBothHosts(t, stepping, desktop) }

func playing(b *tab) {
	b.visit("?row=3,9,1,2")
	b.tap("#hint")
	b.reads("#game-says", "Take 2 from the right")
	b.tap("#take-right")
	b.reads("#game-says", "You have 2,")
	b.tap("#undo")
	b.reads("#game-says", "You have 0,")
	b.tap("#board .end")
	b.reads("#game-says", "The opponent took 9")
	b.eval("$('#take-right').focus()")
	b.press(enter)
	b.reads("#game-says", "You lose, 5 to 10.")
	b.reads("#review", "Move 1 cost you 6 points")
	b.tap("#side-second")
	b.reads("#game-says", "The opponent took 2 from the right")

	b.enter("7")
	b.reads("#take-left", "Take 7")
	b.tap("#side-second")
	b.reads("#review", "too short to give you a choice")
}

func TestPlaying(t *testing.T) { onBothHosts(t, playing, phone) }

func TestWhatIsTypedStaysTextAndIsNeverRounded(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		b.visit("?row=1,</textarea></script><b>2</b>")
		b.reads("#row-error", "</textarea></script><b>2</b>")
		b.is("$('#row').value", "1,</textarea></script><b>2</b>")
		b.showsNoRow()
		b.enter("9007199254740993 -1")
		b.reads("#verdict", "(margin 9007199254740994)")
		b.is("$('#row-error').innerText", "")
		b.visit("?row=O%0A5%0A2")
		b.reads("#row-note", `Skipped the title "O"`)
		b.enter("5 2")
		b.is("$('#row-note').innerText", "")
	}, phone)
}

// Teachers hand out links, so every form that a release wrote must go on working.
func TestLinksOfVersion1(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		for link, want := range map[string]string{
			"1,5,2": "loses, 3 to 5", "[]": "tie, 0 to 0", "-7": "loses, −7 to 0", "100,200,300": "wins, 400 to 200",
			"0%2c1%2c0": "loses, 0 to 1", "1+5%202": "loses, 3 to 5", "-4000000000000000001": "−4000000000000000001",
			"9223372036854775807":                 "9223372036854775807 to 0",
			strings.Repeat("12345678,", 99) + "0": "wins, 617283900 to 604938222",
		} {
			b.visit("?row=" + link)
			b.reads("#verdict", want)
			b.sees("#verdict")
			b.reads("#game-says", " 0")
			b.holds("document.documentElement.scrollWidth <= innerWidth")
		}
	}, screen{"narrow phone", 360, 720})
}

func TestCopyingOverPlainHTTP(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		for _, name := range []string{"127.0.0.1", classroom} {
			b.url = strings.Replace(b.url, "127.0.0.1", name, 1)
			b.visit("?row=1,5,2")
			b.holds("isSecureContext === (location.hostname === '127.0.0.1')")
			language := map[string]string{"127.0.0.1": "java", classroom: "c"}[name]
			b.tap("#starter [role=tab][data-language=" + language + "]")
			b.reads("#starter-"+language, "winner check")
			b.tap("#code-" + language + " .copy")
			b.reads("#code-"+language+" .copy", "Copied")
			b.fill("")
			call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
			b.is("$('#row').value.trim()", b.eval("$('#code-"+language+" code').textContent.trim()"))
		}
	}, phone)
}

// otherBrowsers has the function that starts each, on the systems where they can be driven.
var otherBrowsers map[string]func(*testing.T) driver

func TestTheMainPathInOtherBrowsers(t *testing.T) {
	testkit.Slow(t)
	if otherBrowsers == nil {
		t.Skip("it needs a Unix")
	}
	for name, start := range otherBrowsers {
		t.Run(name, func(t *testing.T) {
			needPython(t)
			browser := start(t)
			for _, c := range []struct {
				name   string
				test   func(*tab)
				static bool
			}{
				{"thinking", theReaderThinksFirst, true}, {"stepping", stepping, true}, {"playing", playing, false},
				{"finger", nothingMovesUnderTheFinger, false}, {"work", theWorkIsKept, true},
				{"python", mendingPython, true}, {"javascript", mendingJavaScript, false}, {"editor", editing, false},
				{"sandbox", theCodeReachesNothing, true}, {"limits", theBrowsersLimits, false},
			} {
				t.Run(c.name, func(t *testing.T) { c.test(&tab{T: t, host: newHost(t, c.static), driver: browser}) })
			}
		})
	}
}
