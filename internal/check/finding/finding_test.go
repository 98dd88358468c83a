package finding

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/winner/winner/internal/testkit"
)

func TestWords(t *testing.T) {
	for want, f := range map[string]Finding{
		"Line 7 is the cause. With this change it passes all 9,160 rows:\n-   a > 0\n+   a >= 0": Repair{
			[]Change{{7, "\t\ta > 0", "\t\ta >= 0"}}, 9160,
		},
		"Lines 2 and 3 are the cause. With this change it passes all 1 row:\n-     a\n+     b\n-   c\n+   d": Repair{
			[]Change{{2, "    a", "    b"}, {3, "  c", "  d"}}, 1,
		},
		"It was wrong on 3 of 1,000 rows, only on ties, and only on odd lengths.": WrongOn{
			Wrong: 3, Of: 1000, Only: []Trait{Tied, OddLength},
		},
	} {
		if got := Text(f); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestTheRightTableAgreesWithMinimax(t *testing.T) {
	nums := []int64{3, 9, 1, 2, -8}
	for _, scores := range []bool{false, true} {
		for i, line := range strings.Split(RightTable{nums, scores}.Words().Verbatim, "\n")[1:] {
			want := []string{fmt.Sprint("i=", i)}
			for j := i; j < len(nums); j++ {
				mover, other := testkit.Minimax(nums[i : j+1])
				want = append(want, fmt.Sprint(map[bool]int64{true: mover, false: mover - other}[scores]))
			}
			if fmt.Sprint(strings.Fields(line)) != fmt.Sprint(want) {
				t.Errorf("got %q, want %v", line, want)
			}
		}
	}
}

func TestAFileNameStaysOneWordInACommand(t *testing.T) {
	sh := testkit.Tool(t, "sh")
	for _, name := range []string{"a.py", "877. it's $(a) `b` \\ c;d*.py", "石子.py"} {
		script := `winner() { printf '%s|' "$@"; };` + checkCommand(name, "--json")
		if got, err := exec.Command(sh, "-c", script).Output(); err != nil || string(got) != "check|--json|"+name+"|" {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestAnyOtherErrorLeavesAFileUnjudged(t *testing.T) {
	if got := AsRefusal(errors.New("disk full")); got.Verdict != Unavailable || got.Error() != "disk full" {
		t.Errorf("got %+v", got)
	}
	if got := AsRefusal(fmt.Errorf("wrapped: %w", Refuse(Crash, WhileLoading{}))); got.Verdict != Crash {
		t.Errorf("got %+v", got)
	}
}
