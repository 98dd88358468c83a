package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/winner/winner/internal/testkit"
)

// These tests are of a row or a move that is late, refused or lost.

// showsNoRow waits until nothing of any row's lesson is on the page.
func (b *tab) showsNoRow() {
	b.Helper()
	b.hides("#plain-coins", ".guesses", "#verdict", "#game", "#tree-summary", "#tree-stage", "#table-stage",
		"#fusion-stage", "[data-work]")
}

// notices waits until the window, wherever it is scrolled to, shows a message.
func (b *tab) notices(want string) {
	b.Helper()
	b.reads("#notice-text", want)
	b.holds(`getComputedStyle($("#notice")).opacity === "1" &&
		box($("#notice")).top >= 0 && box($("#notice")).bottom <= innerHeight`)
}

func TestARowThatWaitsShowsNoOtherAndGivesUp(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		release := b.solver.holdUp(b.T)
		b.visit("")
		b.enter("4 4 4 4")
		b.enter("3 9 1 2")
		b.tap("#hide") // a second press changes nothing
		b.tap(`nav [href="#calls"]`)
		b.notices("Solving")
		b.reads("#calls", "nothing to show here")
		b.showsNoRow()

		b.eval("timePasses()")
		b.notices("Check your connection")
		b.showsNoRow()
		release()
		before := b.eval("box($('#calls')).top")
		b.tap("#retry")
		b.reads("#verdict", "wins, 11 to 4")
		b.reads("#tree-summary", "15 calls")
		b.holds("Math.abs(box($('#calls')).top - " + before + ") < 2")
		b.is("$('#notice').innerText", "")
		b.eval("history.go(-2)") // the row that was overtaken has left no entry
		b.is("location.search + location.hash + $('#row').value", "6, 2, 4, 12, 7")
	}, phone)
}

func TestALinkThatFailsOpensNothing(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		b.setConnected(false)
		b.visit("")
		b.tap("#rules a span")
		b.notices("Check your connection")
		b.showsNoRow()
		b.hides(spoilers...)
		b.setConnected(true)
		b.tap("#retry")
		b.reads("#verdict", "loses, 3 to 5")
	}, phone)
}

func TestASecondTryKeepsTheAnswerHidden(t *testing.T) {
	testkit.Slow(t)
	for _, button := range []string{"#retry", "#solve"} {
		t.Run(button, func(t *testing.T) {
			b := open(t, true, phone)
			b.setConnected(false)
			b.load("?row=1,5,2&hide=1")
			b.notices("The solver did not load")
			b.showsNoRow()
			b.setConnected(true)
			b.tap(button)
			b.reads("#plain-coins", "1\n5\n2")
			b.hides(spoilers...)
			b.is("location.search", "?row=1,5,2&hide=1")
		})
	}
}

func TestTheStaticSiteShowsNoRowBeforeItsScripts(t *testing.T) {
	testkit.Slow(t)
	b := open(t, true, phone)
	release := b.script.holdUp(t)
	b.eval(fmt.Sprintf("location.href = %q", b.url+"?row=1,5,2&hide=1")) // load would wait for the script
	b.reads("#answer", "Loading the guide")
	b.holds("$('#glossary') !== null")
	b.showsNoRow()
	b.holds("!$('#answer').innerText.includes('Without JavaScript')")
	release()
	b.reads("#plain-coins", "1\n5\n2")
}

func TestAMoveThatWaits(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		release := b.solver.holdUp(b.T)
		b.visit("")
		b.tap("#take-left")
		b.notices("Waiting for the opponent")
		b.eval("timePasses()")
		b.notices("Check your connection")
		b.tap("#retry")
		b.notices("Waiting for the opponent")
		b.tap("#take-right") // the first tap stands
		release()
		b.reads("#game-says", "You have 6,")
	}, phone)
}

func TestTheGameOutlivesALostConnection(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		b.setConnected(false)
		b.visit("")
		b.tap("#side-second")
		b.notices("Check your connection")
		b.holds("$('#side-first').checked")
		b.tap("#dismiss")
		b.is("$('#notice').innerText", "")
		b.setConnected(true)
		b.tap("#take-left")
		b.reads("#game-says", "You have 6,")
		b.tap("#side-second")
		b.reads("#game-says", "The opponent took 6 from the left. You have 0")
		b.holds("$('#side-second').checked")
	}, phone)
}

func TestATypoIsPointedAtAndBackUndoesIt(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		b.visit("")
		b.enter("1 5 2")
		b.reads("#verdict", "loses, 3 to 5")
		b.enter("1 5 x")
		b.reads("#row-error", `"x" is not a number`)
		b.showsNoRow()

		long := strings.Repeat("123456 ", 60) + "y" + strings.Repeat(" 123456", 30)
		b.eval(fmt.Sprintf("($('#row').value = %q, $('#row').scrollTop = 0)", long))
		b.tap("#solve")
		b.reads("#row-error", `"y" is not a number. Look at place 61`)
		b.showsNoRow()
		b.is("$('#row').value + location.search", long+"?row=1,5,2")
		b.is("((f) => f.value.slice(f.selectionStart, f.selectionEnd))(document.activeElement)", "y")
		// The typo is two thirds of the way down, give or take a line.
		b.holds("((f) => Math.abs((f.scrollTop + f.clientHeight / 2) / f.scrollHeight - 2 / 3) < 0.15)($('#row'))")

		b.eval("history.back()")
		b.is("$('#row').value + $('#row-error').innerText + location.search", "1, 5, 2?row=1,5,2")
		b.reads("#verdict", "loses, 3 to 5")
		b.eval("history.back()")
		b.is("$('#row').value + location.search", "6, 2, 4, 12, 7")
		b.hides(spoilers...)
	}, phone)
}
