package checking

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/testkit"
)

// These tests stand in for the page. Those in the folder browser have the real one.

// A sandbox gives the reply to a row, or else the way in which the job ends there.
type sandbox func(row []int64) (said string, stop *end)

func right(row []int64) (string, *end) { return fmt.Sprint(testkit.Margin(row) >= 0), nil }

// do does a job, of which only those with rows give any output.
func (s sandbox) do(j *job) answer {
	a := answer{ID: j.ID, End: &end{How: exited, Cause: "0"}}
	if j.Task != answerRows {
		return a
	}
	output := []string{"ready predictTheWinner"}
	for line := range strings.Lines(j.Rows) {
		var row []int64
		for _, word := range strings.Fields(line)[1:] {
			n, _ := strconv.ParseInt(word, 10, 64)
			row = append(row, n)
		}
		said, stop := s(row)
		if stop != nil {
			a.End = stop
			break
		}
		output = append(output, "0 "+said)
	}
	a.Output = "\x1ewinner " + strings.Join(output, "\n\x1ewinner ") + "\n"
	return a
}

func quick() Limits {
	limits := DefaultLimits()
	limits.Second = 0
	return limits
}

// converse runs a check, and returns its last message as text.
func converse(t *testing.T, limits Limits, req request, do func(*job) answer) (last message, text string) {
	incoming := make(chan []byte, 2)
	post := func(value any) {
		encoded, _ := json.Marshal(value)
		incoming <- encoded
	}
	post(req)
	Run(t.Context(), limits, incoming, func(sent []byte) {
		last, text = message{}, string(sent)
		if err := json.Unmarshal(sent, &struct {
			*message
			View any // which is only ever written
		}{message: &last}); err != nil {
			t.Fatal(err)
		}
		if last.Job != nil && do != nil {
			post(do(last.Job))
		}
	})
	return last, text
}

var anyFunction = request{Language: "javascript", Code: "function predictTheWinner(a) {}"}

func TestALimitOfTheBrowserIsNeverBlamedOnTheCode(t *testing.T) {
	stack := end{How: raised, Cause: "RangeError: Maximum call stack size exceeded", Line: 1}
	for _, c := range []struct {
		from    int // the length at which it ends so
		end     end
		verdict finding.Verdict
		words   string
	}{
		{3, stack, finding.Crash, "solution.js:1: RangeError"},
		{100, stack, finding.Unavailable, "deeper than this browser allows"},
		{3, end{How: tooSlow}, finding.Timeout, "never ends"},
		{201, end{How: tooSlow}, finding.Unavailable, "A browser is slower"},
		{3, end{How: tooLarge}, finding.Crash, "over 1024 MiB"},
		{3, end{How: deniedMemory}, finding.Unavailable, "sooner than a judge"},
		{3, end{How: lost}, finding.Crash, "over 1024 MiB"},
		{3, end{How: lost, Cause: "as is our own probe"}, finding.Unavailable, "without saying why"},
		{3, end{How: notStarted, Cause: "CompileError"}, finding.Unavailable, "no fault of the code"},
	} {
		stoneGame := func(j *job) answer {
			a := sandbox(func(row []int64) (string, *end) {
				return "true", map[bool]*end{true: &c.end}[len(row) >= c.from]
			}).do(j)
			a.Output = strings.Replace(a.Output, "predictTheWinner", "stoneGame", 1)
			if j.Task == runProgram && strings.Contains(c.end.Cause, "probe") {
				a.End = &c.end
			}
			return a
		}
		_, view := converse(t, quick(), anyFunction, stoneGame)
		if !strings.Contains(view, fmt.Sprintf(`"verdict":%q`, c.verdict)) || !strings.Contains(view, c.words) {
			t.Errorf("%v from %d numbers: %s", c.end, c.from, view)
		}
	}
}

func TestMemoryThatPilesUpGetsANewJob(t *testing.T) {
	row, calls := "1 5 2", 0
	req := request{Language: "python", Code: "def predictTheWinner(a): pass", Row: &row}
	_, view := converse(t, quick(), req, sandbox(func(row []int64) (string, *end) {
		if calls++; calls == 3 {
			return "", &end{How: tooLarge}
		}
		return right(row)
	}).do)
	if calls < 4 || !strings.Contains(view, "is right on the 1 row") {
		t.Errorf("after %d calls: %s", calls, view)
	}
}

func TestASandboxThatIsLostOnceCostsNothing(t *testing.T) {
	calls, req := 0, anyFunction
	req.Row = new("1 5 2")
	_, view := converse(t, quick(), req, sandbox(func(row []int64) (string, *end) {
		if calls++; calls == 1 {
			return "", &end{How: lost}
		}
		return right(row)
	}).do)
	if !strings.Contains(view, "is right on the 1 row") {
		t.Error(view)
	}
}

func TestRefusals(t *testing.T) {
	typo := "1 x"
	for want, req := range map[string]request{
		"only Python and JavaScript":              {Language: "java"},
		"the page takes 64 KiB":                   {Language: "python", Code: strings.Repeat("#", 64<<10+1)},
		`That is not a row: "x" is not a number.`: {Language: "python", Row: &typo},
	} {
		if last, _ := converse(t, quick(), req, nil); !strings.Contains(last.Refusal, want) {
			t.Errorf("got %+v, want %q", last, want)
		}
	}
}

func TestAPageThatMisbehavesGetsAnEnd(t *testing.T) {
	hasty, terse := quick(), quick()
	hasty.Time, terse.Received = 10*time.Millisecond, 10
	alwaysTrue := sandbox(func([]int64) (string, *end) { return "true", nil })
	for want, c := range map[string]struct {
		limits Limits
		do     func(*job) answer
	}{
		"may take 10ms":  {hasty, nil},
		"MiB of output":  {terse, alwaysTrue.do},
		"without saying": {quick(), func(j *job) answer { return answer{ID: j.ID, End: &end{How: "odd"}} }},
		`"isFinal":true`: {quick(), func(j *job) answer { // more replies than rows, and lines that are not there
			a := alwaysTrue.do(j)
			a.Output += strings.Repeat("\x1fwinner 1 2\n\x1ewinner next variant\n", 300)
			return a
		}},
		"solution.js:1: error": {quick(), func(j *job) answer { return answer{ID: j.ID, End: &end{How: raised, Line: 99}} }},
	} {
		if _, view := converse(t, c.limits, anyFunction, c.do); !strings.Contains(view, want) {
			t.Errorf("want %q: %.600s", want, view)
		}
	}
}

func TestTicks(t *testing.T) {
	const text = `for (let i = f(() => { a; }); «i < n; i++) for (const x of xs) s += x;
		for (;·;) do { o.while(1); } while («"while (");`
	want := strings.NewReplacer(" «", "winnerTick(),  ", "«", "winnerTick(), ", "·", "winnerTick()").Replace(text)
	if got := withTicks(syntax.JavaScript, strings.NewReplacer("«", "", "·", "").Replace(text)); got != want {
		t.Errorf("got %s", got)
	}
}
