package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestALinkOpensAtItsSection(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		long := "?row=" + eightDigits(20)
		for _, address := range []string{"?row=3,9,1,2#fusion", long + "&hide=1#mistakes", "#code"} {
			b.visit(address)
			b.holds(fmt.Sprintf("Math.abs(box($(%q)).top - 10) < 10", address[strings.Index(address, "#"):]))
		}
	}, phone, desktop)
}

func TestJumpsWithinThePage(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("")
		b.fill("1 2")
		for range 2 {
			b.tap(`nav [href="#table"]`)
			b.sees("#table h2")
		}
		b.eval("location.hash = 'hints'")
		b.sees("#hints h2")
		b.is("$('#row').value + '|' + document.activeElement.id", "1 2|hints")
	}, phone)
}

func TestBackKeepsThePlaceAndTheFocus(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		const link = "#mistake-parity a"
		b.visit("?row=" + eightDigits(20) + "&hide=1")
		b.tap("#hints summary")
		b.tap(`nav [href="#mistakes"]`)
		b.eval(fmt.Sprintf("$(%q).scrollIntoView({block: 'center'})", link))
		before := b.eval(fmt.Sprintf("box($(%q)).top", link))
		isBack := func() {
			b.Helper()
			b.holds(fmt.Sprintf("Math.abs(box($(%q)).top - %s) < 2", link, before))
			b.holds(fmt.Sprintf("document.activeElement === $(%q)", link))
			b.reads("#hints", "What does your move uncover?")
			b.holds("$('#plain-coins').children.length === 20")
		}
		b.tap(link)
		b.reads("#notes", "A mistake at work: odd and even sums")
		b.sees("#verdict")
		b.eval("history.back()")
		isBack()
		b.do(chromedp.Reload())
		isBack()
		b.eval("history.forward()")
		b.reads("#notes", "A mistake at work")
		b.sees("#verdict")
	}, phone, desktop)
}

func (b *tab) verdictIsOld(old bool) {
	b.Helper()
	b.is(`[$("#row-status").innerText.includes("is old"), getComputedStyle($("#verdict")).fontWeight < 600]`,
		fmt.Sprintf("%v,%[1]v", old))
}

func TestATypoMarksTheVerdictAsOldAndBackUndoesIt(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("")
		b.enter("1 5 2")
		b.reads("#verdict", "loses, 3 to 5")
		b.verdictIsOld(false)
		for _, typo := range []string{"1 5 x", "1 5 y"} {
			b.enter(typo)
			b.reads("#row-error", typo[4:]+`" is not a number`)
			b.verdictIsOld(true)
			b.is("$('#row').value + location.search", typo+"?row=1,5,2")
		}
		b.eval("history.back()")
		b.is("$('#row').value + $('#row-error').innerText + location.search", "1, 5, 2?row=1,5,2")
		b.verdictIsOld(false)
		b.reads("#verdict", "loses, 3 to 5")
		b.eval("history.back()")
		b.is("$('#row').value + location.search", "6, 2, 4, 12, 7")
		b.hides(spoilers...)
	}, phone)
}

func TestASlowReply(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		release := b.holdUp(b.T)
		b.visit("")
		b.tap("#reveal summary")
		b.enter("4 4 4 4")
		b.enter("9 1 1")
		b.reads("#row-status", "Solving")
		b.verdictIsOld(true)
		release()
		b.reads("#verdict", "wins, 10 to 1")
		b.verdictIsOld(false)
		b.eval("history.back()") // the row that was overtaken has left no entry
		b.is("location.search", "")
	}, phone)
}

func TestTheGameOutlivesALostConnection(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.setConnected(false)
		b.visit("")
		b.tap("#side-second")
		b.reads("#game-says", "Check your connection")
		b.holds("$('#side-first').checked")
		b.setConnected(true)
		b.tap("#take-left")
		b.reads("#game-says", "You have 6,")
		b.tap("#side-second")
		b.reads("#game-says", "The opponent took 6 from the left. You have 0")
	}, phone)
}
