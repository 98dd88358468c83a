package finding

import (
	"errors"
	"fmt"
	"os/exec"
	"testing"

	"github.com/winner/winner/internal/testkit"
)

func TestWords(t *testing.T) {
	for want, f := range map[string]Finding{
		"Line 7 is the cause:\n-   a > 0\n+   a >= 0":           Fix{Changes: []Change{{7, "\t\ta > 0", "\t\ta >= 0"}}, IsCause: true},
		"Change lines 2 and 3:\n-     a\n+     b\n-   c\n+   d": Fix{Changes: []Change{{2, "    a", "    b"}, {3, "  c", "  d"}}},
		"With this change it passes all 9,160 rows.":            Repair{Fixes: []Fix{{IsCause: true}}, Rows: 9160},
		"On [2, 5] there is a fault too. Line 2 set `t[1]` to 4. It stands for what the mover gets from [5], which is 5. " +
			"Change line 2:\n-   a\n+   b": Fix{
			Changes: []Change{{2, "a", "b"}}, IsAnother: true, Nums: []int64{2, 5},
			Reason: WrongValue{Quote: Quote{Line: 2}, How: Stored, Label: "t[1]", Got: "4", Stands: Stands{Nums: []int64{5}, Want: "5"}},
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
