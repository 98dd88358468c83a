package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/winner/winner/internal/testkit"
)

// These tests write, check and mend a solution, as a student would.

// plusForMinus has its slip on line 9.
const plusForMinus = `class Solution:
    def predictTheWinner(self, nums):
        n = len(nums)
        dp = [[0] * n for _ in range(n)]
        for i in range(n):
            dp[i][i] = nums[i]
        for i in range(n - 2, -1, -1):
            for j in range(i + 1, n):
                dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] + dp[i][j - 1])
        return dp[0][n - 1] >= 0
`

// emptyBase has its slip on line 3.
const emptyBase = `function predictTheWinner(nums) {
  function best(i, j) {
    if (i === j) return 0;
    if (memo[i][j] === undefined) memo[i][j] = Math.max(nums[i] - best(i + 1, j), nums[j] - best(i, j - 1));
    return memo[i][j];
  }
  const memo = nums.map(() => []);
  console.log("<b>row</b>", nums);
  return best(0, nums.length - 1) >= 0;
}
`

const greedy = `function predictTheWinner(nums) {
  let i = 0, j = nums.length - 1, first = 0, second = 0;
  for (let turn = 0; i <= j; turn++) {
    const taken = nums[i] >= nums[j] ? nums[i++] : nums[j--];
    if (turn % 2 === 0) first += taken;
    else second += taken;
  }
  return first >= second;
}
`

const rightJavaScript = `function predictTheWinner(a) {
  const d = [...a];
  for (let i = a.length - 2; i >= 0; i--) for (let j = i + 1; j < a.length; j++) d[j] = Math.max(a[i] - d[j], a[j] - d[j - 1]);
  return d[a.length - 1] >= 0;
}`

// mend goes through the stages of help, sees that each comes only when it is asked for, and applies the fix.
func (b *tab) mend(language, code, line, slip string) {
	b.Helper()
	b.visit("#check")
	b.check(language, code, "gives a wrong answer")
	b.hides("#row-blocks", "#help-step", "#help-fix")
	b.tap("#help-row summary")
	b.reads("#row-blocks", "Expected")
	b.hides("#step-blocks", "#help-fix")
	b.marks("0")

	b.tap("#help-step summary")
	b.reads("#step-blocks", slip)
	b.marks(line)
	b.reads("#own-says", "first wrong step")
	b.holds("$('#own-frame .first.current').textContent.includes('right: ')")
	b.tap("#own-stage [data-do=run]")
	b.tap("#own-stage [data-do=run]")
	b.hides("#fix-blocks")

	b.tap("#help-fix summary")
	b.reads("#fix-blocks", "it passes all")
	b.tap("#apply")
	b.is("$('#source').value", strings.Replace(code, b.eval("$('#fix-blocks del').textContent.slice(4)"),
		b.eval("$('#fix-blocks ins').textContent.slice(4)"), 1))
	b.marks("0")
	b.tap("#unapply")
	b.is("$('#source').value", code)
	b.marks(line)
	b.tap("#apply")
	b.pressCheck("#recheck", "passes all")
}

func mendingPython(b *tab) {
	needPython(b.T)
	b.mend("python", plusForMinus, "9", "nums[j] + dp[i][j - 1]")
}

func mendingJavaScript(b *tab) {
	b.mend("javascript", emptyBase, "3", "return 0;")
	b.check("javascript", "function predictTheWinner(a) {\n  return a >;\n}\n\n", "does not compile")
	b.marks("2")
	b.check("javascript", "function predictTheWinner(a) {\n\n  return a[30].x;\n}\n\n", "crashes")
	b.says("solution.js:3: TypeError")
	b.is("document.querySelectorAll('#result pre b').length", "0")
}

func TestMendingPython(t *testing.T) {
	testkit.Slow(t)
	mendingPython(open(t, true, phone)) // the fixtures take it through the server
}

func TestMendingJavaScript(t *testing.T) {
	onBothHosts(t, func(b *tab) {
		b.visit("?row=1,5,2")
		b.is("document.readyState", "complete")
		if early := append(b.requested("/check/"), b.requested("/sandbox/")...); early != nil {
			b.Errorf("the first view has loaded %q", early)
		}
		mendingJavaScript(b)
		if python := b.requested("pyodide-"); python != nil {
			b.Errorf("JavaScript has loaded %q", python)
		}
		b.holds("document.documentElement.scrollWidth <= innerWidth")
	}, smallPhone)
}

func TestTheirOwnGameAndTheLinksOfItsRow(t *testing.T) {
	testkit.Slow(t)
	b := openWorkshop(t, phone)
	b.check("javascript", greedy, "gives a wrong answer")
	b.tap("#help-row summary")
	b.tap("#help-step summary")
	b.reads("#own-says", "first wrong move")
	b.reads("#own-frame", "Perfect play")
	b.is("all('#own-frame .slip').length", "1")
	forward := "#own-stage [data-do=forward]"
	press, isStill := b.spot(forward), b.stays(forward)
	press()
	b.is("all('#own-frame ol:first-of-type :is(.first, .second)').length", "2")
	isStill()

	row := strings.Trim(strings.ReplaceAll(b.eval("$('#row-blocks .field-line').lastChild.data"), ", ", ","), "[]")
	b.tap("#row-game")
	b.is("location.search + location.hash", "?row="+row+"&hide=1#play")
	b.is("all('#board .coin').map((coin) => coin.textContent)", row)
	b.sees("#take-left")
	b.hides("#verdict")
	b.eval("history.back()")
	b.sees("#row-table")
	b.tap("#row-table")
	b.is("location.search + location.hash", "?row="+row+"#table")
	b.sees("#table [data-do=forward]")
}

func TestARowOfTheirOwn(t *testing.T) {
	testkit.Slow(t)
	b := openWorkshop(t, desktop)
	b.paste("javascript", strings.Replace(emptyBase, "return 0", "return nums[i]", 1))
	for row, want := range map[string]string{"1 x": `"x" is not a number`, "1 -2": "could not be checked"} {
		b.eval("$('#own-row').value = " + literal(row))
		b.pressCheck("#run-row", want)
	}
	b.eval("$('#own-row').value = '[3, 9, 1, 2]'")
	b.pressCheck("#run-row", "is right on")
	b.reads("#row-blocks pre", "<b>row</b> [ 3, 9, 1, 2 ]")
	b.tap("#help-step summary")
	b.reads("#own-says", "best(0, 3) returns 7")
	b.is("all('#own-frame .call').map((call) => call.textContent).slice(0, 3)", "best(0, 3)7✓,best(1, 3)8✓,best(2, 3)1✓")
	b.hides("#help-fix")
}

func editing(b *tab) {
	const text = "$('#source').value"
	b.visit("?editing#check")
	b.paste("python", "")
	b.eval("$('#open').focus()")
	b.press(kb.Tab + kb.Tab) // a reader who only passes through is not caught
	b.is("document.activeElement.id + '|' + "+text, "run-check|")

	b.tap("#source")
	for _, keys := range []string{"if a:", enter, "b", enter, kb.Tab + "c", enter, kb.Backspace + kb.Backspace + "d"} {
		b.press(keys)
	}
	const typed = "if a:\n    b\n        c\nd"
	b.is(text, typed)
	b.is("$('#line-numbers').textContent", "1\n2\n3\n4")
	b.press(kb.Escape + kb.Tab)
	b.is("document.activeElement.id", "run-check")

	b.tap("#starter [role=tab][data-language=javascript]")
	b.until(text, "var predictTheWinner", strings.HasPrefix)
	b.tap("#starter [role=tab][data-language=python]")
	b.reload()
	b.is(text, typed)
	b.is("location.search + location.hash", "?editing#check")

	b.eval("($('#start-from').selectedIndex = 3, $('#start-from').dispatchEvent(new Event('change')))")
	b.until(text, "def maximumAmount(self, arr: List[int]) -> int", strings.Contains)
	b.tap("#put-back")
	b.is(text, typed)
}

func TestEditing(t *testing.T) {
	testkit.Slow(t)
	onEachScreen(t, editing, phone)
}

// Readers keep their code in the page, so what a release has saved must go on opening.
func TestSavedCodeOfVersion1(t *testing.T) {
	testkit.Slow(t)
	b := open(t, false, phone)
	b.visit("")
	b.eval(`(localStorage["winner.code.v1.javascript"] = "// é\n\tx", localStorage["winner.code.v1.python"] = "", 
		localStorage["winner.code.v1.language"] = "javascript", sessionStorage.clear())`)
	b.visit("?row=1#check")
	b.is("$('#source-name').textContent + $('#source').value", "solution.js// é\n\tx")
	b.tap("#starter [role=tab][data-language=python]")
	b.is("$('#source').value", "")
	b.is("$('#headline').textContent + all('iframe').length", "0") // nothing has run it
}

func TestOpeningAFileAndOtherLanguages(t *testing.T) {
	testkit.Slow(t)
	b := openWorkshop(t, desktop)
	give := func(name, content string) {
		path := filepath.Join(t.TempDir(), name)
		b.must(os.WriteFile(path, []byte(content), 0o666))
		run(b, chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	}
	give("mine.js", "\xff\xfea\x00\r\x00\n\x00\xe9\x00") // as Notepad can save it
	b.is("$('#source-name').textContent + ' ' + $('#source').value", "solution.js a\né")
	give("Game.java", "class Game {}")
	b.reads("#check-error", "Run: winner check Game.java")
	give("picture.png", "\x89PNG\x00\x00")
	b.reads("#check-error", "not text")
	b.is("$('#source').value", "a\né")

	b.check("javascript", "class Solution {\n  public boolean predictTheWinner(int[] nums) {}\n}", "could not be checked")
	b.says("winner check Solution.java")
	b.check("javascript", strings.Repeat("// padding\n", 6000), "too much code")
	b.tap("#starter [role=tab][data-language=cpp]")
	b.reads("#starter-cpp", "runs only Python and JavaScript")
	b.reads("#starter-cpp", "winner check solution.cpp")
	b.hides("#source")
}
