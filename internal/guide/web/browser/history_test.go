package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/winner/winner/internal/testkit"
)

func TestALinkOpensAtItsSection(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, func(b *tab) {
		long := "?row=" + eightDigits(20)
		for _, address := range []string{"?row=3,9,1,2#fusion", long + "&hide=1#mistakes", "#code"} {
			b.visit(address)
			b.holds(fmt.Sprintf("Math.abs(box($(%q)).top - 10) < 10", address[strings.Index(address, "#"):]))
		}
	}, phone, desktop)
}

func TestJumpsWithinThePage(t *testing.T) {
	testkit.Slow(t)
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
	testkit.Slow(t)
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
		b.reload()
		isBack()
		b.eval("history.forward()")
		b.reads("#notes", "A mistake at work")
		b.sees("#verdict")
	}, phone, desktop)
}

func theWorkIsKept(b *tab) {
	b.visit("?row=3,9,1,2,8&hide=1")
	b.tap(".guesses :last-child > summary")
	b.tap(`nav [href="#play"]`)
	b.tap("#take-left")
	b.reads("#game-says", "You have 3,")
	b.tap("#reveal summary")
	b.tap("#starter [role=tab][data-language=rust]")
	b.tap(`nav [href="#table"]`)
	b.tap("#table [data-do=forward]")
	b.slide("#calls", 5)
	isKept := func() {
		b.Helper()
		b.reads("#guess-second", "Not this time")
		b.reads("#verdict", "wins, 12 to 11")
		b.reads("#game-says", "You have 3,")
		b.reads("#starter-rust", "winner check")
		b.reads("#table .count", "Step 2 ")
		b.reads("#calls .count", "Step 6 ")
	}
	b.eval("history.go(-2)")
	b.is("location.hash", "")
	isKept()
	b.reload()
	isKept()

	b.tap("#others a") // another row starts afresh
	b.reads("#plain-coins", "3\n6\n4\n0\n2")
	b.hides(append(spoilers, "#guess-second")...)
	b.reads("#game-says", "You have 0,")
	b.eval("history.back()")
	isKept()
	b.tap("#undo")
	b.reads("#game-says", "You have 0,")
}

func TestTheWorkIsKept(t *testing.T) {
	testkit.Slow(t)
	onBothHosts(t, theWorkIsKept, phone)
}

func TestALinkOpenedAnewHidesWhatWasRevealed(t *testing.T) {
	testkit.Slow(t)
	b := open(t, false, phone)
	b.visit("?row=1,5,2&hide=1")
	b.tap("#reveal summary")
	b.reads("#verdict", "loses")
	b.visit("")
	b.visit("?row=1,5,2&hide=1")
	b.hides(spoilers...)
}

func TestAltLeftIsLeftToTheBrowser(t *testing.T) {
	testkit.Slow(t)
	b := open(t, false, desktop)
	b.visit("?row=3,9,1,2")
	b.slide("#table", 2)
	for _, selector := range []string{".cell.current", "[role=tab]"} {
		b.is(fmt.Sprintf(`$(%q).dispatchEvent(
			new KeyboardEvent("keydown", {key: "ArrowLeft", altKey: true, cancelable: true}))`, selector), "true")
	}
	b.reads("#table .count", "Step 3 ")
	b.reads("#starter-python", "solution.py")
}
