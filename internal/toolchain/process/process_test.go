//go:build unix

package process

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/winner/winner/internal/testkit"
)

var usual = Limits{CPU: 10 * time.Second, Idle: 20 * time.Second, Memory: 100 << 20, Output: 1000}

// stoppedAt feeds a meter one reading a second, of a command that gets this share of a
// processor, and returns when and why it is stopped.
func stoppedAt(share float64, renewEvery int) (second int, why error) {
	var m Meter
	start := time.Unix(0, 0)
	m.start(usual, start)
	for second = 1; second <= 1000 && why == nil; second++ {
		if renewEvery > 0 && second%renewEvery == 0 {
			m.Renew()
		}
		wall := time.Duration(second) * time.Second
		why = m.record(Usage{CPU: time.Duration(share * float64(wall))}, start.Add(wall))
	}
	return second - 1, why
}

func TestTheLimitIsProcessorTimeWithABackstopForWaiting(t *testing.T) {
	for name, c := range map[string]struct {
		share              float64
		renewEvery, second int
		why                error
	}{
		"a loop":                        {1, 0, 11, ErrTime},
		"a loop on a busy machine":      {0.05, 0, 201, ErrTime},
		"a wait":                        {0, 0, 21, ErrIdle},
		"a wait that wakes up at times": {0.001, 0, 21, ErrIdle},
		"many long tasks":               {1, 9, 1000, nil},
		"many short waits":              {0, 15, 1000, nil},
	} {
		if second, why := stoppedAt(c.share, c.renewEvery); second != c.second || why != c.why {
			t.Errorf("%s: stopped after %d s, with %v", name, second, why)
		}
	}
}

func TestReadingsThinOutWithoutLettingALimitSlip(t *testing.T) {
	for _, limit := range []time.Duration{300 * time.Millisecond, usual.CPU} {
		age, readings := time.Duration(0), 0
		for ; age <= limit; readings++ {
			age += Limits{CPU: limit}.nextReading(age)
		}
		if late := age - limit; late > max(pollEvery, limit/10) || readings > 250 {
			t.Errorf("a limit of %v is noticed %v late, after %d readings", limit, late, readings)
		}
		// A command that does many tasks grows old, and still has the limit for each.
		if wait := (Limits{CPU: limit}).nextReading(time.Hour); wait > max(pollEvery, limit/10) {
			t.Errorf("under a limit of %v, an old command is unwatched for %v", limit, wait)
		}
	}
}

func TestWhatAChildConsumesCounts(t *testing.T) {
	sh := testkit.Tool(t, "sh")
	for script, want := range map[string]error{
		"(while :; do :; done) & wait":           ErrTime,
		"(x=x; while :; do x=$x$x; done) & wait": ErrMemory,
		"while :; do echo flood; done":           ErrOutput,
		"echo out; echo err >&2; exit 3":         nil,
	} {
		limits := usual
		if want == ErrTime {
			limits.CPU = 100 * time.Millisecond
		}
		var out strings.Builder
		got, err := Run(t.Context(), Command{Args: []string{sh, "-c", script}, Stdout: &out, Stderr: &out, Limits: limits})
		if err != nil || !errors.Is(got.Stopped, want) || got.Success {
			t.Errorf("%s: %+v, %v", script, got, err)
		}
		if want == nil && (out.String() != "out\nerr\n" || got.Status != "exit status 3") {
			t.Errorf("%s: %s after %q", script, got.Status, out.String())
		}
	}
}

func TestReadingPS(t *testing.T) {
	const macOS = "  1   0 900 10:00.00\n 50   1 100  1:02.50\n 51  50  20  0:00.25\n 52  51   3  0:01.00\n 60   1   7  0:09.00\n"
	g := group{leader: 50}
	if got := g.add(parsePS(macOS)); got != (Usage{CPU: 63750 * time.Millisecond, Memory: 123 << 10}) {
		t.Errorf("got %+v", got)
	}
	text, err := exec.Command(testkit.Tool(t, "ps"), psArguments...).Output()
	isUs := func(e entry) bool { return e.id == os.Getpid() && e.parent == os.Getppid() && e.Memory > 1<<20 }
	if err != nil || !slices.ContainsFunc(parsePS(string(text)), isUs) {
		t.Errorf("this test is not in the list: %v", err)
	}
}
