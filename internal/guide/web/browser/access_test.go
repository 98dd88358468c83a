package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"

	"github.com/winner/winner/internal/testkit"
)

// announced returns the names that a screen reader gets for the elements of a role.
func (b *tab) announced(role string) (names []string) {
	for _, node := range call(b, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if node.Role != nil && node.Name != nil && string(node.Role.Value) == `"`+role+`"` {
			names = append(names, strings.Trim(string(node.Name.Value), `"`))
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	slices.Sort(names)
	return names
}

func TestAnUnfilledCellIsEmptyToEveryone(t *testing.T) {
	testkit.Slow(t)
	onEachScreen(t, func(b *tab) {
		b.emulate("", "forced-colors", "active")
		b.visit("?row=11,50,23")
		b.tap("#table [data-do=forward]")
		b.is(`all(".cell").map((cell) => cell.textContent)`, ",,,50,,23")
		b.is(`all(".call .value").map((value) => value.textContent).join("")`, "")
		b.holds(`getComputedStyle($(".cell.current")).borderColor !== getComputedStyle($(".cell:empty")).borderColor`)
		for role, want := range map[string][]string{
			"gridcell":     {"23", "50"},
			"rowheader":    {"i = 0", "i = 1", "i = 2"},
			"columnheader": {"j = 0", "j = 1", "j = 2"},
		} {
			if got := b.announced(role); !slices.Equal(got, want) {
				b.Errorf("as %s: %q", role, got)
			}
		}
	}, phone)
}

// What the server draws must be what the scripts draw, once they have filled the table.
const drawnTwice = `all("#verdict, #coins, .scores, #notes, #tree-summary, #grid, [data-work]")
	.map((e) => e.innerText.split(/\s+/).join(" ").trim()) + all(".path, .coin.first").map((e) => e.textContent)`

func TestWithoutJavaScript(t *testing.T) {
	testkit.Slow(t)
	b := open(t, false, phone)
	b.visit("?row=3,9,1,2,-8")
	b.slide("#table", 14)
	want := b.eval(drawnTwice)

	b.disableScripts()
	b.load("?row=3+9+1+2+-8")
	b.is(drawnTwice, want)
	b.sees("#verdict")
	b.reads("#table-says", "The whole row is dp[0][4] = −15")
	b.reads("#fusion", "3 − 9 + 1 = −5")
	b.reads("#code-cpp", "C++: Rolling line")
	b.is(`all("button, input").filter((e) => e.checkVisibility()).map((e) => e.id)`, "solve,hide")

	b.fill("1 5 2")
	b.tap("#solve")
	b.reads("#verdict", "loses, 3 to 5")
	b.fill("1 5 x")
	b.tap("#solve")
	b.reads("#row-error", `"x" is not a number`)
	b.showsNoRow()
	b.fill("1 5 2")
	b.tap("#hide")
	b.reads("#plain-coins", "1\n5\n2")
	b.hides(spoilers...)
	b.tap(".guesses details:last-child summary")
	b.reads("#guess-second", "Right.")
	b.tap("#solution-gate > summary")
	b.reads("#grid", "−2")
}

func TestTheStaticSiteWithoutJavaScriptSaysThatItHasOneRow(t *testing.T) {
	testkit.Slow(t)
	b := open(t, true, phone)
	b.disableScripts()
	b.load("?row=1,5,2")
	b.reads("#answer", "has only the row below")
	b.is(`all("button, input").filter((e) => e.checkVisibility()).length`, "0")
	b.tap("#reveal summary")
	b.reads("#verdict", "wins, 17 to 14")
}
